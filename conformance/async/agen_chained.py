# An async generator can loop over another.
# level: language
# needs: exceptions, generators, async, async-for, async-generators, builtin StopIteration, builtin range
# exercises: GET_ANEXT
# since: 3.9
async def count(n):
    for i in range(n):
        yield i
async def squares(xs):
    async for x in xs:
        yield x * x
async def f():
    async for y in squares(count(3)):
        print(y)
try:
    f().send(None)
except StopIteration:
    pass
