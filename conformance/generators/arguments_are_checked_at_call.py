# A generator function binds its arguments at once.
# level: language
# needs: functions, exceptions, generators, builtin TypeError
# exercises: RETURN_GENERATOR
# since: 3.9
def g(a):
    yield a
try:
    g()
except TypeError:
    print("TypeError")
