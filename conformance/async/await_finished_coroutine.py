# A coroutine cannot be awaited a second time.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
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
