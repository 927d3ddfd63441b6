# gi_yieldfrom is the delegate while delegating, and None otherwise.
# level: language
# needs: functions, generators, yield-from, builtin iter, builtin next
# exercises: gen_getyieldfrom
# since: 3.9
sub = iter([1])
def g():
    yield from sub
    yield 2
it = g()
print(it.gi_yieldfrom, next(it), it.gi_yieldfrom is sub, next(it), it.gi_yieldfrom)
