# StopIteration thrown at a yield from over a plain iterator becomes its value.
# level: detail
# needs:
# exercises: CLEANUP_THROW
# since:
def g():
    yield (yield from [1, 2])
it = g()
next(it)
print(it.throw(StopIteration("value")))
