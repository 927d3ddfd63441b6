# any, all and tuple refuse an asynchronous generator expression.
# level: language
# needs: exceptions, generators, generator-expressions, async, async-comprehensions, async-generators, builtin StopIteration, builtin TypeError, builtin any
# exercises: maybe_optimize_function_call
# since: 3.9
async def items():
    yield 1
async def f():
    try:
        any(x async for x in items())
    except TypeError:
        print("TypeError")
try:
    f().send(None)
except StopIteration:
    pass
