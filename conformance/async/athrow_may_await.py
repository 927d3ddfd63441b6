# An athrow step passes awaits through before it gives the next item.
# level: detail
# needs: functions, classes, exceptions, generators, async, async-generators, builtin KeyError, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.12
class Pause:
    def __await__(self):
        return (yield "pause")
async def g():
    try:
        yield
    except KeyError:
        yield await Pause()
it = g()
try:
    it.asend(None).send(None)
except StopIteration:
    pass
step = it.athrow(KeyError)
print(step.send(None), it.ag_suspended, it.ag_await is not None)
try:
    step.send("item")
except StopIteration as stop:
    print(stop.value)
