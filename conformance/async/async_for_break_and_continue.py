# break and continue work in async for, and break skips else.
# level: language
# needs: loop-else, exceptions, generators, async, async-for, async-generators, builtin StopIteration
# exercises: codegen_async_for
# since: 3.9
async def g():
    yield 1
    yield 2
    yield 3
async def f(it):
    async for x in it:
        if x == 1:
            continue
        break
    else:
        print("else")
    async for y in it:
        print(x, y)
try:
    f(g()).send(None)
except StopIteration:
    pass
