# aclose on a fresh or closed generator does nothing.
# level: language
# needs: exceptions, generators, async, async-generators, builtin StopAsyncIteration, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    print("body")
    yield
async def f(it):
    print(await it.aclose(), await it.aclose())
    try:
        await it.asend(None)
    except StopAsyncIteration:
        print("StopAsyncIteration")
try:
    f(g()).send(None)
except StopIteration:
    pass
