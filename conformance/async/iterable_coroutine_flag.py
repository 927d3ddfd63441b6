# A generator flagged as a coroutine can be awaited and can delegate to a coroutine.
# level: detail
# needs: functions, keyword-arguments, exceptions, yield-from, async, code-objects, builtin StopIteration, builtin TypeError, builtin next
# exercises: GET_YIELD_FROM_ITER
# since: 3.9
async def inner():
    return 1
def g(c):
    return (yield from c)
async def outer():
    return await g(inner())
c = inner()
try:
    next(g(c))
except TypeError as e:
    print(e)
c.close()
g.__code__ = g.__code__.replace(co_flags=g.__code__.co_flags | 0x100)
try:
    outer().send(None)
except StopIteration as stop:
    print(stop.value)
