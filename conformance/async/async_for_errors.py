# `async for` checks each step of the protocol.
# level: detail
# needs:
# exercises: GET_AITER
# since:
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
