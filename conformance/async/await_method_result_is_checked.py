# __await__ may return neither a non-iterator nor a coroutine.
# level: language
# needs: functions, classes, exceptions, async, builtin StopIteration, builtin TypeError
# exercises: _PyCoro_GetAwaitableIter
# since: 3.9
class A:
    def __await__(self):
        return result
async def f():
    try:
        await A()
    except TypeError:
        print("TypeError")
result = [1]
try:
    f().send(None)
except StopIteration:
    pass
result = f()
try:
    f().send(None)
except StopIteration:
    pass
result.close()
