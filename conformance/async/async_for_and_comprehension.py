# `async for` drives an asynchronous generator, with `else`.
# level: language
# needs: loop-else, exceptions, generators, comprehensions, generator-expressions, async, async-for, async-comprehensions, async-generators, builtin StopIteration, builtin range
# exercises: codegen_async_for
# since: 3.9
async def numbers():
    for n in range(3):
        yield n
async def main():
    async for n in numbers():
        print(n)
    else:
        print([n async for n in numbers() if n], {n: n async for n in (m async for m in numbers())})
try:
    main().send(None)
except StopIteration:
    print("done")
