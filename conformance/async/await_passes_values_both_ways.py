# What an awaitable yields reaches the driver, and what is sent comes back.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin StopIteration
# exercises: SEND
# since: 3.9
class Ask:
    def __await__(self):
        return (yield "question")
async def f():
    return await Ask()
c = f()
print(c.send(None))
try:
    c.send("answer")
except StopIteration as stop:
    print(stop.value)
