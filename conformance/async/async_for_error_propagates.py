# Another error from __anext__ skips else.
# level: language
# needs: loop-else, exceptions, generators, async, async-for, async-generators, builtin KeyError
# exercises: END_ASYNC_FOR
# since: 3.9
async def g():
    raise KeyError
    yield
async def f():
    async for _ in g():
        pass
    else:
        print("else")
try:
    f().send(None)
except KeyError:
    print("KeyError")
