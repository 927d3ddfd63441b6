# return leaves several loops at once with its value.
# level: language
# needs: functions
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    for a in [1, 2]:
        for b in [3, 4]:
            while True:
                return a * b
print([f(), f()])
