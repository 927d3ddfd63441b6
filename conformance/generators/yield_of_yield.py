# yield (yield) passes on what was sent.
# level: language
# needs:
# exercises: YIELD_VALUE
# since:
def g():
    yield (yield 1)
it = g()
print(next(it), it.send(2))
