# continue and return await __aexit__.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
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
