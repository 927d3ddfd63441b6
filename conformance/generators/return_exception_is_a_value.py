# A returned StopIteration is a value like any other.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: _PyGen_SetStopIterationValue
# since: 3.9
inner = StopIteration(1)
def g():
    return inner
    yield
try:
    next(g())
except StopIteration as e:
    print(e.value is inner)
