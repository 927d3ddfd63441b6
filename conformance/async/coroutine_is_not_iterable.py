# A coroutine cannot be iterated, nor delegated to by a plain generator.
# level: language
# needs:
# exercises: PyCoro_Type
# since:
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
