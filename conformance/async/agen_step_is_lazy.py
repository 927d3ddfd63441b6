# Nothing runs until the step is awaited.
# level: language
# needs:
# exercises: async_gen_asend_new
# since:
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
