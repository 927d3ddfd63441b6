# An exception thrown into a waiting aclose can end it, or make the generator yield illegally.
# level: detail
# needs: functions, classes, exceptions, generators, async, async-generators, builtin Exception, builtin KeyError, builtin StopIteration, builtin repr
# exercises: async_gen_athrow_throw
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def g(more):
    try:
        yield
    finally:
        try:
            await Pause()
        except KeyError:
            if more:
                yield
for more in 0, 1:
    it = g(more)
    try:
        it.asend(None).send(None)
    except StopIteration:
        pass
    step = it.aclose()
    step.send(None)
    try:
        step.throw(KeyError)
    except Exception as e:
        print(repr(e))
