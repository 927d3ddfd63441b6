# StopIteration thrown at a yield from over a plain iterator becomes its value.
# level: detail
# needs: functions, generators, yield-from, builtin StopIteration, builtin next
# exercises: CLEANUP_THROW
# since: 3.12
def g():
    yield (yield from [1, 2])
it = g()
next(it)
print(it.throw(StopIteration("value")))
