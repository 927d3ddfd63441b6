# An inner generator that handles a throw keeps the delegation.
# level: language
# needs:
# exercises: _gen_throw
# since:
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
