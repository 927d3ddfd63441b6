# throw on a finished generator raises the exception as it is.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin list
# exercises: _gen_throw
# since: 3.9
def g():
    yield
it = g()
list(it)
try:
    it.throw(KeyError)
except KeyError:
    print("KeyError")
