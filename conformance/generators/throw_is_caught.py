# `throw` raises at the suspended `yield`.
# level: language
# needs:
# exercises: _gen_throw
# since:
def g():
    try:
        yield 1
    except KeyError as error:
        yield repr(error)
running = g()
print(next(running), running.throw(KeyError(2)))
