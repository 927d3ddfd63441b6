# If the generator returns after athrow, the result is StopAsyncIteration.
# level: language
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin StopAsyncIteration, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    try:
        yield
    except KeyError:
        return
async def f(it):
    await it.asend(None)
    try:
        await it.athrow(KeyError)
    except StopAsyncIteration:
        print("StopAsyncIteration")
try:
    f(g()).send(None)
except StopIteration:
    pass
