# An error raised while checking for an extra item propagates.
# level: language
# needs:
# exercises: _PyEval_UnpackIterableStackRef
# since:
def g():
    yield 1
    raise KeyError
try:
    a, = g()
except KeyError:
    print("KeyError")
