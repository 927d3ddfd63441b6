# An awaitable result is not awaited unless asked.
# level: language
# needs:
# exercises: await_primary
# since:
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
