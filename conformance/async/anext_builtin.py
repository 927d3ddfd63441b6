# anext gives the next item, the default, or StopAsyncIteration.
# level: language
# needs: exceptions, generators, async, async-generators, builtin StopAsyncIteration, builtin StopIteration, builtin TypeError, builtin anext, builtin iter
# exercises: builtin_anext_impl
# since: 3.10
async def g():
    yield 1
async def f(it):
    print(await anext(it, 0), await anext(it, None))
    try:
        await anext(it)
    except StopAsyncIteration:
        print("StopAsyncIteration")
    try:
        anext(iter([]))
    except TypeError:
        print("TypeError")
try:
    f(g()).send(None)
except StopIteration:
    pass
