# An inner async for refuses a one-item list, as it does any list.
# level: language
# needs: exceptions, comprehensions, async, async-comprehensions, builtin TypeError
# exercises: codegen_async_comprehension_generator
# since: 3.9
async def f():
    return [y for x in (1, 2) async for y in [x]]
try:
    f().send(None)
except TypeError:
    print("TypeError")
