# Leaving a loop does not close a generator that is still referred to.
# level: language
# needs:
# exercises: END_FOR
# since:
def g():
    yield 1
    yield 2
it = g()
for x in it:
    break
print(next(it))
