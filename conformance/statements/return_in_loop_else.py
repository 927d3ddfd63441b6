# return works in the else clause of a loop.
# level: language
# needs: functions, loop-else
# exercises: codegen_return
# since: 3.9
def f(xs):
    for x in xs:
        if x:
            return "found"
    else:
        return "none"
print(f([0]), f([0, 1]))
