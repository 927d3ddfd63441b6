# `throw` raises at the suspended `yield`.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin next, builtin repr
# exercises: _gen_throw
# since: 3.9
def g():
    try:
        yield 1
    except KeyError as error:
        yield repr(error)
running = g()
print(next(running), running.throw(KeyError(2)))
