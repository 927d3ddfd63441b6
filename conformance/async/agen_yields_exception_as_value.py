# An async generator can yield None or a StopIteration as an item.
# level: language
# needs: exceptions, generators, async, async-for, async-generators, builtin StopIteration, builtin type
# exercises: _PyAsyncGenValueWrapperNew
# since: 3.9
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
