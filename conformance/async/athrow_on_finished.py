# athrow on a finished generator ends quietly.
# level: detail
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin StopAsyncIteration, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    return
    yield
it = g()
try:
    it.asend(None).send(None)
except StopAsyncIteration:
    print("StopAsyncIteration")
try:
    it.athrow(KeyError).send(None)
except StopIteration as stop:
    print(stop.value)
