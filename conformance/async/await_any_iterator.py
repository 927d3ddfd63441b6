# __await__ may return any iterator.
# level: language
# needs: functions, classes, exceptions, async, builtin StopIteration, builtin iter
# exercises: _PyCoro_GetAwaitableIter
# since: 3.9
class A:
    def __await__(self):
        return iter([1, 2])
async def f():
    return await A()
c = f()
print(c.send(None), c.send(None))
try:
    c.send(None)
except StopIteration as stop:
    print(stop.value)
