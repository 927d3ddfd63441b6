# If the generator handles a throw and returns, throw raises StopIteration.
# level: language
# needs:
# exercises: _gen_throw
# since:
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
