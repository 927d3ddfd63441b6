# A bare star takes no positional arguments.
# level: language
# needs:
# exercises: too_many_positional
# since:
def f(a, *, k=0):
    print(a, k)
f(1, k=2)
try:
    f(1, 2)
except TypeError:
    print("TypeError")
