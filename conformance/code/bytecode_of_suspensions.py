# Generators and coroutines have fixed prologues and send loops.
# level: detail
# needs: functions, generators, yield-from, async, async-for, async-with, async-generators, code-objects
# exercises: codegen_add_yield_from
# since: 3.14
def g(x):
    yield from x
async def c(x):
    async with x:
        async for y in x:
            yield await y
for f in g, c:
    print(f.__code__.co_code.hex(), f.__code__.co_exceptiontable.hex(), f.__code__.co_stacksize)
