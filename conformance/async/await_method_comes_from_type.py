# __await__ on an instance does not make it awaitable.
# level: language
# needs: classes, exceptions, async, builtin TypeError
# exercises: _PyCoro_GetAwaitableIter
# since: 3.9
class C:
    pass
c = C()
c.__await__ = [].__iter__
async def f():
    await c
try:
    f().send(None)
except TypeError:
    print("TypeError")
