# throw on a finished generator raises the exception as it is.
# level: language
# needs:
# exercises: _gen_throw
# since:
def g():
    yield
it = g()
list(it)
try:
    it.throw(KeyError)
except KeyError:
    print("KeyError")
