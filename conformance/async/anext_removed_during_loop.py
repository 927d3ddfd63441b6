# async for notices when __anext__ disappears.
# level: detail
# needs: functions, del, classes, exceptions, async, async-for, builtin TypeError
# exercises: _PyEval_GetANext
# since: 3.9
class I:
    def __aiter__(self):
        return self
    async def __anext__(self):
        del I.__anext__
async def f():
    async for _ in I():
        pass
try:
    f().send(None)
except TypeError as e:
    print(e)
