# The default of anext does not hide other exceptions.
# level: language
# needs: classes, exceptions, async, builtin KeyError, builtin anext
# exercises: anextawaitable_iternext
# since: 3.10
class I:
    async def __anext__(self):
        raise KeyError
async def f():
    await anext(I(), 0)
try:
    f().send(None)
except KeyError:
    print("KeyError")
