# A coroutine that suspends while closing causes a RuntimeError.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin RuntimeError
# exercises: gen_close
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def f():
    try:
        await Pause()
    finally:
        await Pause()
c = f()
c.send(None)
try:
    c.close()
except RuntimeError:
    print("RuntimeError")
c.close()
