# Closing a waiting step throws GeneratorExit into the generator.
# level: detail
# needs: functions, classes, exceptions, generators, async, async-generators, builtin GeneratorExit, builtin RuntimeError
# exercises: async_gen_asend_close
# since: 3.13
class Pause:
    def __await__(self):
        yield
async def g(again):
    try:
        await Pause()
    except GeneratorExit:
        print("exit")
        if again:
            await Pause()
    yield
for again in 0, 1:
    step = g(again).asend(None)
    step.send(None)
    try:
        print(step.close())
    except RuntimeError as e:
        print(e)
