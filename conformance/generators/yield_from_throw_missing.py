# Without a throw method on the iterator, the exception is raised at yield from.
# level: language
# needs:
# exercises: _gen_throw
# since:
def g():
    try:
        yield from [1, 2]
    except KeyError:
        yield "outer"
it = g()
next(it)
print(it.throw(KeyError))
