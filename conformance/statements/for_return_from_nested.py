# return leaves several loops at once with its value.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
def f():
    for a in [1, 2]:
        for b in [3, 4]:
            while True:
                return a * b
print([f(), f()])
