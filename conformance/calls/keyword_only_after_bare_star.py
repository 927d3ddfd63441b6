# A bare star takes no positional arguments.
# level: language
# needs: functions, keyword-arguments, keyword-only, exceptions, builtin TypeError
# exercises: too_many_positional
# since: 3.9
def f(a, *, k=0):
    print(a, k)
f(1, k=2)
try:
    f(1, 2)
except TypeError:
    print("TypeError")
