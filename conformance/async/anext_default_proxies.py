# The awaitable from anext with a default passes on send, throw and close.
# level: detail
# needs: functions, classes, exceptions, generators, async, builtin KeyError, builtin StopAsyncIteration, builtin StopIteration, builtin anext, builtin next, builtin type
# exercises: anextawaitable_proxy
# since: 3.10
class Pause:
    def __await__(self):
        yield (yield 1)
class I:
    async def __anext__(self):
        try:
            await Pause()
        except KeyError:
            raise StopAsyncIteration
step = anext(I(), "default")
print(type(step).__name__, next(step), step.send(2))
try:
    step.throw(KeyError)
except StopIteration as stop:
    print(stop.value)
print(anext(I(), 0).close())
