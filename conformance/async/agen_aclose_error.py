# An error raised while closing comes out of aclose.
# level: language
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    try:
        yield
    finally:
        raise KeyError
async def f(it):
    await it.asend(None)
    try:
        await it.aclose()
    except KeyError:
        print("KeyError")
try:
    f(g()).send(None)
except StopIteration:
    pass
