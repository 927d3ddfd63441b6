# A generator function binds its arguments at once.
# level: language
# needs:
# exercises: RETURN_GENERATOR
# since:
def g(a):
    yield a
try:
    g()
except TypeError:
    print("TypeError")
