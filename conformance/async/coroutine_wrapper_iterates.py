# A coroutine's __await__ gives an iterator over its suspensions.
# level: language
# needs:
# exercises: coro_await
# since:
class Pause:
    def __await__(self):
        yield 1
        yield 2
async def f():
    await Pause()
print(list(f().__await__()))
