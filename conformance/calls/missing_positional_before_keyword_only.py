# Missing positional parameters are reported before keyword-only ones.
# level: detail
# needs: functions, keyword-arguments, keyword-only, exceptions, builtin TypeError
# exercises: missing_arguments
# since: 3.9
def f(a, *, k, l):
    pass
try:
    f()
except TypeError as e:
    print(e)
try:
    f(1)
except TypeError as e:
    print(e)
try:
    f(1, l=2)
except TypeError as e:
    print(e)
