# Operands already evaluated survive a suspension.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin StopIteration
# exercises: SEND
# since: 3.9
class Ask:
    def __await__(self):
        return (yield)
async def f():
    return [1, await Ask(), 2 * await Ask()]
c = f()
c.send(None)
c.send("a")
try:
    c.send(4)
except StopIteration as stop:
    print(stop.value)
