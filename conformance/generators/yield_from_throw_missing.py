# Without a throw method on the iterator, the exception is raised at yield from.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin KeyError, builtin next
# exercises: _gen_throw
# since: 3.9
def g():
    try:
        yield from [1, 2]
    except KeyError:
        yield "outer"
it = g()
next(it)
print(it.throw(KeyError))
