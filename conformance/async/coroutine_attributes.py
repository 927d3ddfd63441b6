# A coroutine shows its name, code, frame and what it awaits.
# level: language
# needs: functions, classes, async, code-objects, frames, builtin iter
# exercises: coro_getsetlist
# since: 3.9
pause = iter([0])
class A:
    def __await__(self):
        return pause
async def f():
    await A()
c = f()
print(c.__name__, c.cr_code is f.__code__, c.cr_await)
c.send(None)
print(c.cr_await is pause, c.cr_frame is None)
c.close()
print(c.cr_await, c.cr_frame)
