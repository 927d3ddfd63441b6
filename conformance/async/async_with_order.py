# async with awaits __aenter__ and __aexit__ around the body.
# level: language
# needs: variadic-parameters, classes, exceptions, async, async-with, builtin StopIteration
# exercises: codegen_async_with
# since: 3.9
class M:
    async def __aenter__(self):
        print("enter")
        return 1
    async def __aexit__(self, *a):
        print("exit", a)
async def f():
    async with M() as a, M() as b:
        print(a + b)
try:
    f().send(None)
except StopIteration:
    pass
