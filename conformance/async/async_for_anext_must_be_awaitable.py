# __anext__ must return an awaitable.
# level: language
# needs: functions, classes, exceptions, async, async-for, builtin TypeError
# exercises: _PyEval_GetANext
# since: 3.9
class I:
    def __aiter__(self):
        return self
    def __anext__(self):
        return 1
async def f():
    async for _ in I():
        pass
try:
    f().send(None)
except TypeError:
    print("TypeError")
