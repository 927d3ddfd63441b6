# An async comprehension may stand inside a plain one.
# level: language
# needs:
# exercises: symtable_handle_comprehension
# since:
async def g(n):
    yield n
async def f():
    return [[x async for x in g(n)] for n in range(2)]
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
