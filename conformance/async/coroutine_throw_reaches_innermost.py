# throw is delivered at the innermost await.
# level: language
# needs:
# exercises: _gen_throw
# since:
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
