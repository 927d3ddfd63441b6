# cr_suspended is true only between start and end.
# level: detail
# needs: functions, classes, generators, async
# exercises: cr_getsuspended
# since: 3.11
class Pause:
    def __await__(self):
        yield
async def f():
    await Pause()
c = f()
print(c.cr_suspended, c.send(None), c.cr_suspended, c.close(), c.cr_suspended)
