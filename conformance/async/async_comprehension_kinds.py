# async for works in list, set and dict comprehensions.
# level: language
# needs: exceptions, generators, comprehensions, async, async-comprehensions, async-generators, sets, builtin StopIteration
# exercises: codegen_async_comprehension_generator
# since: 3.9
async def g():
    yield 1
    yield 2
async def f():
    return [x async for x in g() if x > 1], {0 async for x in g()}, {x: -x async for x in g()}
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
