# An exception thrown into a waiting step is raised at the generator's await.
# level: language
# needs: functions, classes, exceptions, generators, async, async-generators, builtin KeyError, builtin StopIteration
# exercises: async_gen_asend_throw
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def g():
    try:
        await Pause()
    except KeyError:
        yield "recovered"
it = g()
step = it.asend(None)
step.send(None)
try:
    step.throw(KeyError())
except StopIteration as stop:
    print(stop.value)
