# An exception passes through awaits like through calls.
# level: language
# needs:
# exercises: SEND
# since:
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
