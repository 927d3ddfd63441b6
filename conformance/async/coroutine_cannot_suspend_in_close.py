# A coroutine that suspends while closing causes a RuntimeError.
# level: language
# needs:
# exercises: gen_close
# since:
class Pause:
    def __await__(self):
        yield
async def f():
    try:
        await Pause()
    finally:
        await Pause()
c = f()
c.send(None)
try:
    c.close()
except RuntimeError:
    print("RuntimeError")
c.close()
