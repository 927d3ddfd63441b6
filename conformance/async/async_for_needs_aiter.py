# async for refuses an ordinary iterable, and an __aiter__ result without __anext__.
# level: language
# needs: functions, classes, exceptions, async, async-for, builtin TypeError
# exercises: GET_AITER
# since: 3.9
class Bad:
    def __aiter__(self):
        return self
async def f(x):
    async for _ in x:
        pass
try:
    f([1]).send(None)
except TypeError:
    print("TypeError")
try:
    f(Bad()).send(None)
except TypeError:
    print("TypeError")
