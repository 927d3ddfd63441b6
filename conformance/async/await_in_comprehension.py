# await works in the element, condition and iterable of a comprehension.
# level: language
# needs: exceptions, comprehensions, async, builtin StopIteration
# exercises: codegen_comprehension
# since: 3.9
async def v(x):
    return x
async def f():
    return [await v(n) for n in await v([0, 1, 2]) if await v(n)], {await v(1): await v(2) for _ in "a"}
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
