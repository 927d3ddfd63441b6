# An extra positional argument is a TypeError.
# level: language
# needs: functions, default-arguments, exceptions, builtin TypeError
# exercises: too_many_positional
# since: 3.9
def f(a=1):
    pass
try:
    f(1, 2)
except TypeError:
    print("TypeError")
