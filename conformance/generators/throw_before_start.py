# throw on a fresh generator raises before any try is entered.
# level: language
# needs:
# exercises: _gen_throw
# since:
def g():
    try:
        yield
    except KeyError:
        print("caught")
it = g()
try:
    it.throw(KeyError)
except KeyError:
    print("KeyError")
try:
    next(it)
except StopIteration:
    print("StopIteration")
