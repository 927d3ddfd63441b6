# athrow's argument is checked only when the step runs.
# level: detail
# needs: exceptions, generators, async, async-generators, builtin TypeError
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    yield
step = g().athrow(1)
print("made")
try:
    step.send(None)
except TypeError as e:
    print(e)
