# A function sees the value that a global has when it runs.
# level: language
# needs: functions, exceptions, builtin NameError
# exercises: LOAD_GLOBAL
# since: 3.9
def f():
    return x
try:
    f()
except NameError:
    print("NameError")
x = 1
print(f())
x = 2
print(f())
