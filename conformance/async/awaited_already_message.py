# Awaiting a coroutine that is waiting elsewhere has its message.
# level: detail
# needs: functions, classes, exceptions, generators, async, builtin RuntimeError
# exercises: GET_AWAITABLE
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def wait(x):
    await x
first = wait(Pause())
first.send(None)
try:
    wait(first).send(None)
except RuntimeError as e:
    print(e)
