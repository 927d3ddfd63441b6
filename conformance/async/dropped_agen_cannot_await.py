# Without hooks, a dropped async generator is closed at once and may not await.
# level: detail
# needs: functions, lambda, classes, exceptions, generators, async, async-generators, import sys, builtin StopIteration, builtin repr
# exercises: _PyGen_Finalize
# since: 3.9
import sys
sys.unraisablehook = lambda u: print(repr(u.exc_value))
class Pause:
    def __await__(self):
        yield
async def g():
    try:
        yield
    finally:
        print("finally")
        await Pause()
try:
    g().asend(None).send(None)
except StopIteration:
    pass
print("after")
