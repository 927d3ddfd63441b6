# What an inner await yields goes to the driver and not to the loop.
# level: language
# needs: functions, classes, exceptions, generators, async, async-for, async-generators, builtin StopIteration
# exercises: async_gen_unwrap_value
# since: 3.9
class Pause:
    def __await__(self):
        return (yield "pause")
async def g():
    yield await Pause()
async def f():
    async for x in g():
        print("item", x)
c = f()
print(c.send(None))
try:
    c.send("resumed")
except StopIteration:
    print("StopIteration")
