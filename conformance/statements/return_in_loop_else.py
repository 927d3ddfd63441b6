# return works in the else clause of a loop.
# level: language
# needs:
# exercises: codegen_return
# since:
def f(xs):
    for x in xs:
        if x:
            return "found"
    else:
        return "none"
print(f([0]), f([0, 1]))
