# aclose runs finally, which may await.
# level: language
# needs: functions, classes, exceptions, generators, async, async-generators, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
class Pause:
    def __await__(self):
        yield "pause"
async def g():
    try:
        yield 1
    finally:
        await Pause()
        print("closed")
it = g()
try:
    it.asend(None).send(None)
except StopIteration as stop:
    print(stop.value)
closing = it.aclose()
print(closing.send(None))
try:
    closing.send(None)
except StopIteration as stop:
    print(stop.value)
