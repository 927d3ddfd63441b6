# Deleting __defaults__ makes the parameters required.
# level: language
# needs: functions, default-arguments, del, exceptions, builtin TypeError
# exercises: func_set_defaults
# since: 3.9
def f(a=1):
    pass
del f.__defaults__
print(f.__defaults__)
try:
    f()
except TypeError:
    print("TypeError")
