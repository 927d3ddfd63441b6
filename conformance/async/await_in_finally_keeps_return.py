# A return value survives a suspension in finally.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin StopIteration
# exercises: codegen_try_finally
# since: 3.9
class Pause:
    def __await__(self):
        yield "pause"
async def f():
    try:
        return [1]
    finally:
        await Pause()
c = f()
print(c.send(None))
try:
    c.send(None)
except StopIteration as stop:
    print(stop.value)
