# Numbers, generators and async functions are not awaitable.
# level: language
# needs:
# exercises: _PyCoro_GetAwaitableIter
# since:
def g():
    yield
async def f():
    for x in 1, g(), f:
        try:
            await x
        except TypeError:
            print("TypeError")
try:
    f().send(None)
except StopIteration:
    pass
