# Generators and coroutines have fixed prologues and send loops.
# level: detail
# needs:
# exercises: codegen_add_yield_from
# since:
def g(x):
    yield from x
async def c(x):
    async with x:
        async for y in x:
            yield await y
for f in g, c:
    print(f.__code__.co_code.hex(), f.__code__.co_exceptiontable.hex(), f.__code__.co_stacksize)
