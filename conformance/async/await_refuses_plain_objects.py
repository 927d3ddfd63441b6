# Numbers, generators and async functions are not awaitable.
# level: language
# needs: functions, exceptions, generators, async, builtin StopIteration, builtin TypeError
# exercises: _PyCoro_GetAwaitableIter
# since: 3.9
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
