# Each step of an async generator ends in StopIteration with the item.
# level: language
# needs: exceptions, generators, async, async-generators, builtin StopAsyncIteration, builtin StopIteration
# exercises: async_gen_unwrap_value
# since: 3.9
async def g():
    yield 1
    yield 2, 3
it = g()
try:
    it.__anext__().send(None)
except StopIteration as stop:
    print(stop.value)
try:
    it.__anext__().send(None)
except StopIteration as stop:
    print(stop.value)
try:
    it.__anext__().send(None)
except StopAsyncIteration:
    print("StopAsyncIteration")
try:
    it.__anext__().send(None)
except StopAsyncIteration:
    print("StopAsyncIteration")
