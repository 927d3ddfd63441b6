# Closing one delegator ends the delegate for another.
# level: language
# needs: functions, generators, yield-from, generator-expressions, builtin next, builtin range
# exercises: gen_close_iter
# since: 3.9
sub = (x for x in range(9))
def g():
    yield from sub
    yield "after"
a, b = g(), g()
print(next(a), next(b))
a.close()
print(next(b))
