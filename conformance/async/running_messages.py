# Each kind of step reports a generator that is already running.
# level: detail
# needs: functions, lambda, classes, exceptions, generators, async, async-generators, builtin KeyError, builtin RuntimeError
# exercises: async_gen_athrow_throw
# since: 3.12
class Pause:
    def __await__(self):
        yield
async def g():
    await Pause()
    yield
it = g()
first = it.asend(None)
first.send(None)
for make in lambda: it.asend(None), it.aclose, lambda: it.athrow(KeyError):
    try:
        make().send(None)
    except RuntimeError as e:
        print(e)
    try:
        make().throw(KeyError)
    except RuntimeError as e:
        print(e)
