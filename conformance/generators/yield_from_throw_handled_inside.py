# An inner generator that handles a throw keeps the delegation.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin KeyError, builtin next
# exercises: _gen_throw
# since: 3.9
def inner():
    try:
        yield 1
    except KeyError:
        yield 2
    yield 3
def outer():
    yield from inner()
it = outer()
print(next(it), it.throw(KeyError), next(it))
