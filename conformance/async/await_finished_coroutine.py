# A coroutine cannot be awaited a second time.
# level: language
# needs: exceptions, async, builtin RuntimeError, builtin StopIteration
# exercises: gen_send_ex2
# since: 3.9
async def inner():
    return 1
async def outer():
    c = inner()
    print(await c)
    try:
        await c
    except RuntimeError:
        print("RuntimeError")
try:
    outer().send(None)
except StopIteration:
    pass
