# Another error from __anext__ skips else.
# level: language
# needs:
# exercises: END_ASYNC_FOR
# since:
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
