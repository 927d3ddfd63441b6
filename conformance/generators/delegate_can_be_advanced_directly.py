# A delegate that is advanced from outside skips those items.
# level: language
# needs: functions, yield-from, builtin iter, builtin next, builtin range
# exercises: SEND
# since: 3.9
sub = iter(range(4))
def g():
    yield from sub
it = g()
print(next(it), next(sub), next(it))
