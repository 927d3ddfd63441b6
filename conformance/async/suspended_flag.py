# cr_suspended is true only between start and end.
# level: detail
# needs:
# exercises: cr_getsuspended
# since:
class Pause:
    def __await__(self):
        yield
async def f():
    await Pause()
c = f()
print(c.cr_suspended, c.send(None), c.cr_suspended, c.close(), c.cr_suspended)
