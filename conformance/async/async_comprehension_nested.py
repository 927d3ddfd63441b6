# An async comprehension may stand inside a plain one.
# level: language
# needs: exceptions, generators, comprehensions, async, async-comprehensions, async-generators, builtin StopIteration, builtin range
# exercises: symtable_handle_comprehension
# since: 3.11
async def g(n):
    yield n
async def f():
    return [[x async for x in g(n)] for n in range(2)]
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
