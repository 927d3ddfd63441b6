# A finished step cannot be awaited again.
# level: language
# needs:
# exercises: async_gen_asend_send
# since:
async def g():
    yield 1
    yield 2
async def f(it):
    step = it.__anext__()
    print(await step)
    try:
        await step
    except RuntimeError:
        print("RuntimeError")
try:
    f(g()).send(None)
except StopIteration:
    pass
