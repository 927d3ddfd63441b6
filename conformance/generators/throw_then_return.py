# If the generator handles a throw and returns, throw raises StopIteration.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin StopIteration, builtin next
# exercises: _gen_throw
# since: 3.9
def g():
    try:
        yield
    except KeyError as e:
        return e.args
it = g()
next(it)
try:
    it.throw(KeyError(1))
except StopIteration as stop:
    print(stop.value)
