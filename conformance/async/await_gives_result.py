# await gives the inner coroutine's return value.
# level: language
# needs: exceptions, async, builtin StopIteration
# exercises: GET_AWAITABLE
# since: 3.9
async def inner(n):
    return n, n
async def outer():
    return await inner(1) + await inner(2)
try:
    outer().send(None)
except StopIteration as stop:
    print(stop.value)
