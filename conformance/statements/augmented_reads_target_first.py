# The target is read before the right side runs.
# level: language
# needs:
# exercises: codegen_augassign
# since:
x = 1
def f():
    global x
    x = 100
    return 1
x += f()
print(x)
