# A finished step cannot be awaited again.
# level: language
# needs: exceptions, generators, async, async-generators, builtin RuntimeError, builtin StopIteration
# exercises: async_gen_asend_send
# since: 3.9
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
