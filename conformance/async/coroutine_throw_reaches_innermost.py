# throw is delivered at the innermost await.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin KeyError, builtin StopIteration
# exercises: _gen_throw
# since: 3.9
class Pause:
    def __await__(self):
        try:
            yield
        except KeyError:
            return "handled"
async def inner():
    return await Pause()
async def outer():
    return [await inner()]
c = outer()
c.send(None)
try:
    c.throw(KeyError())
except StopIteration as stop:
    print(stop.value)
