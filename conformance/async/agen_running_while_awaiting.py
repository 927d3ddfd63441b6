# An async generator that is inside an await counts as running.
# level: language
# needs: functions, classes, exceptions, generators, async, async-generators, builtin RuntimeError, builtin StopIteration
# exercises: async_gen_asend_send
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def g():
    await Pause()
    yield 1
it = g()
step = it.asend(None)
step.send(None)
print(it.ag_running)
try:
    it.asend(None).send(None)
except RuntimeError:
    print("RuntimeError")
try:
    step.send(None)
except StopIteration as stop:
    print(stop.value)
print(it.ag_running)
