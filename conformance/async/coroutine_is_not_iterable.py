# A coroutine cannot be iterated, nor delegated to by a plain generator.
# level: language
# needs: functions, exceptions, yield-from, async, builtin TypeError, builtin iter, builtin next
# exercises: PyCoro_Type
# since: 3.9
async def f():
    pass
def g():
    yield from c
c = f()
try:
    iter(c)
except TypeError:
    print("TypeError")
try:
    next(c)
except TypeError:
    print("TypeError")
try:
    next(g())
except TypeError:
    print("TypeError")
c.close()
