# An exception passes through awaits like through calls.
# level: language
# needs: exceptions, async, builtin KeyError, builtin StopIteration
# exercises: SEND
# since: 3.9
async def inner():
    raise KeyError
async def outer():
    try:
        await inner()
    except KeyError:
        print("KeyError")
try:
    outer().send(None)
except StopIteration:
    pass
