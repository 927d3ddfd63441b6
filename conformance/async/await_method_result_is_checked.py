# __await__ may return neither a non-iterator nor a coroutine.
# level: language
# needs:
# exercises: _PyCoro_GetAwaitableIter
# since:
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
