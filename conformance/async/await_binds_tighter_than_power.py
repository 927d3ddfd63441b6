# await binds tighter than ** and unary minus, and looser than a call.
# level: language
# needs: exceptions, async, builtin StopIteration
# exercises: await_primary
# since: 3.9
async def two():
    return 2
async def f():
    return -await two() ** 2, 3 ** await two()
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
