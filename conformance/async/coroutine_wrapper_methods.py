# The iterator from __await__ passes on send, throw and close.
# level: language
# needs: functions, classes, exceptions, generators, async, builtin KeyError, builtin next
# exercises: coro_wrapper_send
# since: 3.9
class Echo:
    def __await__(self):
        try:
            yield (yield)
        except KeyError:
            yield "thrown"
        finally:
            print("closed")
async def f():
    await Echo()
w = f().__await__()
next(w)
print(w.send("sent"), w.throw(KeyError()))
w.close()
