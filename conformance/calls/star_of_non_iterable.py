# A star argument must be iterable.
# level: language
# needs:
# exercises: CALL_FUNCTION_EX
# since:
def f(*a):
    pass
try:
    f(*1)
except TypeError:
    print("TypeError")
try:
    f(0, *None)
except TypeError:
    print("TypeError")
