# `await` passes yields out and results back.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin StopIteration
# exercises: SEND
# since: 3.9
class Pause:
    def __await__(self):
        return (yield "paused")
async def inner():
    return await Pause() + 1
async def outer():
    return [await inner(), await inner()]
c = outer()
print(c.send(None), c.send(1))
try:
    c.send(2)
except StopIteration as stop:
    print(stop.value)
