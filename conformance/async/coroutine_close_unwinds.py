# close runs the finally clauses of a chain from the inside out.
# level: language
# needs: functions, classes, exceptions, generators, async
# exercises: gen_close
# since: 3.9
class Pause:
    def __await__(self):
        yield
async def f(name, x):
    try:
        await x
    finally:
        print(name)
c = f("outer", f("inner", Pause()))
c.send(None)
c.close()
