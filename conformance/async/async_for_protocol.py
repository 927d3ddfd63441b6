# async for calls __aiter__ once and awaits __anext__ until StopAsyncIteration.
# level: language
# needs: functions, loop-else, classes, exceptions, async, async-for, builtin StopAsyncIteration, builtin StopIteration
# exercises: codegen_async_for
# since: 3.9
class I:
    n = 0
    def __aiter__(self):
        print("aiter")
        return self
    async def __anext__(self):
        self.n += 1
        if self.n > 2:
            raise StopAsyncIteration
        return self.n
async def f():
    async for x in I():
        print(x)
    else:
        print("else")
try:
    f().send(None)
except StopIteration:
    pass
