# The awaitable of anext() returns the default in place of StopAsyncIteration.
# level: language
# needs: exceptions, generators, async, async-generators, builtin StopIteration, builtin anext, builtin range
# exercises: anextawaitable_iternext
# since: 3.12
async def one():
    yield 1
source = one()
for _ in range(2):
    try:
        anext(source, ("de", "fault")).send(None)
    except StopIteration as e:
        print(e.value)
