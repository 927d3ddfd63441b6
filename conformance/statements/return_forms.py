# `return` takes nothing, a value, or a starred tuple.
# level: language
# needs:
# exercises: codegen_return
# since:
def a():
    return
def b():
    return 1, *"xy"
def c():
    pass
print(a(), b(), c())
