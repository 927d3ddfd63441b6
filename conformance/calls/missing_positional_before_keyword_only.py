# Missing positional parameters are reported before keyword-only ones.
# level: detail
# needs:
# exercises: missing_arguments
# since:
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
