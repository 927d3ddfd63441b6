# All misused positional-only names are listed, in the order of the parameters.
# level: detail
# needs: functions, keyword-arguments, positional-only, exceptions, builtin TypeError
# exercises: positional_only_passed_as_keyword
# since: 3.9
def f(a, b, c, /):
    pass
try:
    f(c=1, z=2, a=3)
except TypeError as e:
    print(e)
