# A handler's exception is still current after a suspension.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin KeyError
# exercises: PUSH_EXC_INFO
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def f():
    try:
        raise KeyError
    except KeyError:
        await Pause()
        raise
c = f()
c.send(None)
try:
    c.send(None)
except KeyError:
    print("KeyError")
