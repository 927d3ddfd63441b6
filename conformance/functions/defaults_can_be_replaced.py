# Assigning __defaults__ changes later calls.
# level: language
# needs: functions, exceptions, builtin TypeError
# exercises: func_set_defaults
# since: 3.9
def f(a, b):
    return a, b
f.__defaults__ = (9,)
print(f(1))
f.__defaults__ = None
try:
    f(1)
except TypeError:
    print("TypeError")
try:
    f.__defaults__ = [1]
except TypeError:
    print("TypeError")
