# An extra positional argument is a TypeError.
# level: language
# needs:
# exercises: too_many_positional
# since:
def f(a=1):
    pass
try:
    f(1, 2)
except TypeError:
    print("TypeError")
