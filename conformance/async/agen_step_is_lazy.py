# Nothing runs until the step is awaited.
# level: language
# needs: exceptions, generators, async, async-generators, builtin StopIteration
# exercises: async_gen_asend_new
# since: 3.9
async def g():
    print("body")
    yield 1
it = g()
step = it.asend(None)
print("made")
try:
    step.send(None)
except StopIteration as stop:
    print(stop.value)
