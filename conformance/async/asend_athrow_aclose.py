# An asynchronous generator is driven through awaitables.
# level: detail
# needs:
# exercises: async_gen_athrow_send
# since:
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
