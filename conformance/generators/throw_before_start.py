# throw on a fresh generator raises before any try is entered.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin StopIteration, builtin next
# exercises: _gen_throw
# since: 3.9
def g():
    try:
        yield
    except KeyError:
        print("caught")
it = g()
try:
    it.throw(KeyError)
except KeyError:
    print("KeyError")
try:
    next(it)
except StopIteration:
    print("StopIteration")
