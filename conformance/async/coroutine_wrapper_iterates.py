# A coroutine's __await__ gives an iterator over its suspensions.
# level: language
# needs: functions, classes, generators, async, builtin list
# exercises: coro_await
# since: 3.9
class Pause:
    def __await__(self):
        yield 1
        yield 2
async def f():
    await Pause()
print(list(f().__await__()))
