# An async generator expression may be written anywhere.
# level: language
# needs: exceptions, generators, generator-expressions, async, async-comprehensions, async-generators, builtin StopAsyncIteration, builtin StopIteration
# exercises: codegen_genexp
# since: 3.9
async def g():
    yield 2
it = (x * 2 async for x in g())
try:
    it.__anext__().send(None)
except StopIteration as stop:
    print(stop.value)
try:
    it.__anext__().send(None)
except StopAsyncIteration:
    print("StopAsyncIteration")
