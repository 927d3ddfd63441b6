# Yielding during aclose is a RuntimeError.
# level: language
# needs: exceptions, generators, async, async-generators, builtin GeneratorExit, builtin RuntimeError, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    try:
        yield 1
    except GeneratorExit:
        yield 2
async def f(it):
    await it.asend(None)
    try:
        await it.aclose()
    except RuntimeError:
        print("RuntimeError")
try:
    f(g()).send(None)
except StopIteration:
    pass
