# The target is read before the right side runs.
# level: language
# needs: functions, global
# exercises: codegen_augassign
# since: 3.9
x = 1
def f():
    global x
    x = 100
    return 1
x += f()
print(x)
