# aclose exits a manager that is open at the yield.
# level: language
# needs: classes, exceptions, generators, async, async-with, async-generators, builtin GeneratorExit, builtin StopIteration
# exercises: codegen_async_with
# since: 3.9
class M:
    async def __aenter__(self):
        pass
    async def __aexit__(self, t, v, tb):
        print(t is GeneratorExit)
async def g():
    async with M():
        yield 1
it = g()
try:
    it.asend(None).send(None)
except StopIteration as stop:
    print(stop.value)
try:
    it.aclose().send(None)
except StopIteration:
    pass
