# athrow gives the next item when the generator handles the exception.
# level: language
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin StopAsyncIteration, builtin StopIteration, builtin ValueError
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    try:
        yield 1
    except KeyError:
        yield 2
async def f(it):
    print(await it.asend(None), await it.athrow(KeyError()))
    try:
        await it.athrow(ValueError())
    except ValueError:
        print("ValueError")
    try:
        await it.asend(None)
    except StopAsyncIteration:
        print("StopAsyncIteration")
try:
    f(g()).send(None)
except StopIteration:
    pass
