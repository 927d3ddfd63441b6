# A returned tuple is the single argument of StopIteration.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: _PyGen_SetStopIterationValue
# since: 3.9
def g():
    return 1, 2
    yield
try:
    next(g())
except StopIteration as e:
    print(e.value, e.args)
