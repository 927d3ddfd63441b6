# An exception that the generator does not catch comes out of throw and ends it.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin list, builtin next
# exercises: _gen_throw
# since: 3.9
def g():
    yield 1
    yield 2
it = g()
next(it)
try:
    it.throw(KeyError())
except KeyError:
    print("KeyError")
print(list(it))
