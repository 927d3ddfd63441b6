# break and continue work in async for, and break skips else.
# level: language
# needs:
# exercises: codegen_async_for
# since:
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
