# Generators, coroutines and their helpers show their kind and qualified name.
# level: detail
# needs: generators, generator-expressions, async, async-generators, builtin repr
# exercises: gen_repr
# since: 3.9
async def c():
    pass
async def a():
    yield
coro = c()
for x in (i for i in ""), coro, a(), coro.__await__(), a().asend(None), a().aclose():
    print(repr(x).split(" at ")[0])
coro.close()
