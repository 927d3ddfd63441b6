# asend gives the yield its value, and only None may start the generator.
# level: language
# needs: exceptions, generators, async, async-generators, builtin StopAsyncIteration, builtin StopIteration, builtin TypeError
# exercises: async_gen_asend_send
# since: 3.9
async def g():
    yield [(yield 1)]
async def f(it):
    try:
        await g().asend(0)
    except TypeError:
        print("TypeError")
    print(await it.asend(None), await it.asend("x"))
    try:
        await it.asend(None)
    except StopAsyncIteration:
        print("StopAsyncIteration")
try:
    f(g()).send(None)
except StopIteration:
    pass
