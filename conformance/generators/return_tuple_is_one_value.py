# A returned tuple is the single argument of StopIteration.
# level: language
# needs:
# exercises: _PyGen_SetStopIterationValue
# since:
def g():
    return 1, 2
    yield
try:
    next(g())
except StopIteration as e:
    print(e.value, e.args)
