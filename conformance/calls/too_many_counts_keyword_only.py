# The message for too many arguments also counts keyword-only ones that were given.
# level: detail
# needs: functions, default-arguments, keyword-arguments, keyword-only, exceptions, builtin TypeError
# exercises: too_many_positional
# since: 3.9
def f(*, k, l=0):
    pass
def g(a, b=0, *, k):
    pass
try:
    f(1)
except TypeError as e:
    print(e)
try:
    f(1, k=1)
except TypeError as e:
    print(e)
try:
    g(1, 2, 3, k=1)
except TypeError as e:
    print(e)
try:
    f(1, 2, k=1, l=2)
except TypeError as e:
    print(e)
