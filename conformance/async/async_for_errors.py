# `async for` checks each step of the protocol.
# level: detail
# needs: functions, classes, exceptions, async, async-for, builtin TypeError
# exercises: GET_AITER
# since: 3.9
class NoNext:
    def __aiter__(self): return 1
class BadNext:
    def __aiter__(self): return self
    def __anext__(self): return 1
async def loop(thing):
    async for _ in thing: pass
for thing in [], NoNext(), BadNext():
    try:
        loop(thing).send(None)
    except TypeError as error:
        print(error)
