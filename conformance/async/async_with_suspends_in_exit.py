# An exception waits while __aexit__ is suspended.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, generators, async, async-with, builtin KeyError
# exercises: codegen_async_with
# since: 3.9
class M:
    async def __aenter__(self):
        pass
    def __aexit__(self, *a):
        return self
    def __await__(self):
        yield "exiting"
async def f():
    async with M():
        raise KeyError
c = f()
print(c.send(None))
try:
    c.send(None)
except KeyError:
    print("KeyError")
