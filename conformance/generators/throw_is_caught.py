# `throw` raises at the suspended `yield`.
def g():
    try:
        yield 1
    except KeyError as error:
        yield repr(error)
running = g()
print(next(running), running.throw(KeyError(2)))
