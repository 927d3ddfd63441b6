# If __aenter__ raises, __aexit__ is not called.
# level: language
# needs: variadic-parameters, classes, exceptions, async, async-with, builtin KeyError
# exercises: codegen_async_with
# since: 3.9
class M:
    async def __aenter__(self):
        raise KeyError
    async def __aexit__(self, *a):
        print("exit")
async def f():
    async with M():
        print("body")
try:
    f().send(None)
except KeyError:
    print("KeyError")
