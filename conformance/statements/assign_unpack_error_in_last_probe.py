# An error raised while checking for an extra item propagates.
# level: language
# needs: functions, exceptions, generators, builtin KeyError
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.9
def g():
    yield 1
    raise KeyError
try:
    a, = g()
except KeyError:
    print("KeyError")
