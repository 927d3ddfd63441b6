# __await__ may return any iterator.
# level: language
# needs:
# exercises: _PyCoro_GetAwaitableIter
# since:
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
