# Operands already evaluated survive a suspension.
# level: language
# needs:
# exercises: SEND
# since:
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
