# async for refuses an ordinary iterable, and an __aiter__ result without __anext__.
# level: language
# needs:
# exercises: GET_AITER
# since:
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
