# A bad argument to throw leaves the generator as it was.
# level: language
# needs: functions, exceptions, generators, builtin TypeError, builtin next
# exercises: _gen_throw
# since: 3.9
def g():
    yield 1
    yield 2
it = g()
next(it)
try:
    it.throw("text")
except TypeError:
    print("TypeError")
print(next(it))
