# `return` takes nothing, a value, or a starred tuple.
# level: language
# needs: functions, display-unpacking
# exercises: codegen_return
# since: 3.9
def a():
    return
def b():
    return 1, *"xy"
def c():
    pass
print(a(), b(), c())
