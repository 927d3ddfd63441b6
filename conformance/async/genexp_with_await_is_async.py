# await in its element makes a generator expression asynchronous.
# level: language
# needs: exceptions, generator-expressions, async, async-for, builtin StopIteration, builtin TypeError, builtin iter
# exercises: symtable_handle_comprehension
# since: 3.9
async def v(x):
    return x
async def f():
    it = (await v(n) for n in [1, 2])
    try:
        iter(it)
    except TypeError:
        print("TypeError")
    async for x in it:
        print(x)
try:
    f().send(None)
except StopIteration:
    pass
