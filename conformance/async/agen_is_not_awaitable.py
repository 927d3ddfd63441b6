# An async generator is its own async iterator, and is neither iterable nor awaitable.
# level: language
# needs: exceptions, generators, async, async-generators, builtin TypeError, builtin iter
# exercises: PyAsyncGen_Type
# since: 3.9
async def g():
    yield
async def f():
    await it
it = g()
print(it.__aiter__() is it)
try:
    iter(it)
except TypeError:
    print("TypeError")
try:
    f().send(None)
except TypeError:
    print("TypeError")
