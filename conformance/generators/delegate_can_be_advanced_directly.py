# A delegate that is advanced from outside skips those items.
# level: language
# needs:
# exercises: SEND
# since:
sub = iter(range(4))
def g():
    yield from sub
it = g()
print(next(it), next(sub), next(it))
