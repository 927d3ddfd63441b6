# A returned StopIteration is a value like any other.
# level: language
# needs:
# exercises: _PyGen_SetStopIterationValue
# since:
inner = StopIteration(1)
def g():
    return inner
    yield
try:
    next(g())
except StopIteration as e:
    print(e.value is inner)
