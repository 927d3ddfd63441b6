# An async generator can yield None or a StopIteration as an item.
# level: language
# needs:
# exercises: _PyAsyncGenValueWrapperNew
# since:
async def g():
    yield
    yield StopIteration(1)
async def f():
    async for x in g():
        print(type(x).__name__)
try:
    f().send(None)
except StopIteration:
    pass
