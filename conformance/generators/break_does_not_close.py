# Leaving a loop does not close a generator that is still referred to.
# level: language
# needs: functions, generators, builtin next
# exercises: END_FOR
# since: 3.9
def g():
    yield 1
    yield 2
it = g()
for x in it:
    break
print(next(it))
