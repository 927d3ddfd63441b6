# continue and return await __aexit__.
# level: language
# needs: variadic-parameters, classes, exceptions, async, async-with, builtin StopIteration
# exercises: codegen_unwind_fblock
# since: 3.9
class M:
    async def __aenter__(self):
        pass
    async def __aexit__(self, *a):
        print("exit")
async def f():
    for i in 0, 1:
        async with M():
            if not i:
                continue
            return [i]
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
