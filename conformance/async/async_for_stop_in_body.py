# StopAsyncIteration from the body is not the end of the loop.
# level: language
# needs: functions, classes, exceptions, async, async-for, builtin StopAsyncIteration
# exercises: END_ASYNC_FOR
# since: 3.9
class I:
    def __aiter__(self):
        return self
    async def __anext__(self):
        pass
async def f():
    async for _ in I():
        raise StopAsyncIteration
try:
    f().send(None)
except StopAsyncIteration:
    print("StopAsyncIteration")
