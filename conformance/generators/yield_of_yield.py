# yield (yield) passes on what was sent.
# level: language
# needs: functions, generators, builtin next
# exercises: YIELD_VALUE
# since: 3.9
def g():
    yield (yield 1)
it = g()
print(next(it), it.send(2))
