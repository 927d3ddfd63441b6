# A second awaitable cannot start while the first is under way.
# level: detail
# needs: functions, classes, exceptions, generators, async, async-generators, builtin RuntimeError
# exercises: async_gen_asend_send
# since: 3.9
class Pause:
    def __await__(self): yield
async def g():
    await Pause()
    yield
running = g()
first = running.asend(None)
first.send(None)
for second in running.asend(None), running.aclose():
    try:
        second.send(None)
    except RuntimeError as error:
        print(error)
