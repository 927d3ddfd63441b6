# An awaitable result is not awaited unless asked.
# level: language
# needs: exceptions, async, builtin StopIteration
# exercises: await_primary
# since: 3.9
async def inner():
    return 1
async def middle():
    return inner()
async def outer():
    return await (await middle())
try:
    outer().send(None)
except StopIteration as stop:
    print(stop.value)
