# An error in looking up the delegate's throw leaves the generator suspended.
# level: detail
# needs: functions, classes, exceptions, yield-from, builtin KeyError, builtin ValueError, builtin next
# exercises: _gen_throw
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        return 1
    def __getattr__(self, n):
        raise ValueError(n)
def g():
    yield from I()
it = g()
next(it)
try:
    it.throw(KeyError)
except ValueError as e:
    print(e)
print(next(it), it.close())
