# An exception that the generator does not catch comes out of throw and ends it.
# level: language
# needs:
# exercises: _gen_throw
# since:
def g():
    yield 1
    yield 2
it = g()
next(it)
try:
    it.throw(KeyError())
except KeyError:
    print("KeyError")
print(list(it))
