# A coroutine starts at its first send and returns through StopIteration.
# level: language
# needs: exceptions, async, builtin StopIteration
# exercises: RETURN_GENERATOR
# since: 3.9
async def f():
    print("body")
    return 1
c = f()
print("made")
try:
    c.send(None)
except StopIteration as stop:
    print(stop.value)
