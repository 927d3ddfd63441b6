# await in its element makes a generator expression asynchronous.
# level: language
# needs:
# exercises: symtable_handle_comprehension
# since:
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
