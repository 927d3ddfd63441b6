# __anext__ may raise StopAsyncIteration without being a coroutine.
# level: language
# needs: functions, classes, exceptions, async, async-for, builtin StopAsyncIteration, builtin StopIteration
# exercises: END_ASYNC_FOR
# since: 3.9
class I:
    def __aiter__(self):
        return self
    def __anext__(self):
        raise StopAsyncIteration
async def f():
    async for _ in I():
        pass
    return "done"
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
