# An asynchronous generator is driven through awaitables.
# level: detail
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin StopAsyncIteration, builtin StopIteration, builtin repr
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    try:
        print("got", (yield 1))
        yield 2
    except KeyError:
        yield 3
    finally:
        print("finally")
running = g()
for step in running.asend(None), running.asend("x"), running.athrow(KeyError()), running.aclose(), running.asend(None):
    try:
        step.send(None)
    except (StopIteration, StopAsyncIteration) as stop:
        print(repr(stop))
