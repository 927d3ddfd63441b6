# Plain and async clauses mix in either order.
# level: language
# needs: exceptions, generators, comprehensions, async, async-comprehensions, async-generators, builtin StopIteration
# exercises: codegen_async_comprehension_generator
# since: 3.9
async def g(s):
    for c in s:
        yield c
async def f():
    return [c for s in ["ab", "c"] async for c in g(s)], [n async for c in g("x") for n in (c, 1)]
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
