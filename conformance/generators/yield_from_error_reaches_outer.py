# The outer generator can catch what the inner raises.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin KeyError, builtin list
# exercises: SEND
# since: 3.9
def inner():
    yield 1
    raise KeyError
def outer():
    try:
        yield from inner()
    except KeyError:
        yield 2
print(list(outer()))
