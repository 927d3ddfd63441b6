# return leaves an async for with its value.
# level: language
# needs: functions, classes, exceptions, async, async-for, builtin StopIteration
# exercises: codegen_unwind_fblock
# since: 3.9
class I:
    def __aiter__(self):
        return self
    async def __anext__(self):
        return 1, 2
async def f():
    async for a, b in I():
        return a + b
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
