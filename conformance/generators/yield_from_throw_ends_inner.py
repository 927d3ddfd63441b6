# If the inner generator returns on a throw, the outer goes on with the value.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin KeyError, builtin next
# exercises: CLEANUP_THROW
# since: 3.9
def inner():
    try:
        yield
    except KeyError:
        return "result"
def outer():
    yield [(yield from inner())]
it = outer()
next(it)
print(it.throw(KeyError))
