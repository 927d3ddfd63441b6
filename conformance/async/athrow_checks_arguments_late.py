# athrow's argument is checked only when the step runs.
# level: detail
# needs:
# exercises: async_gen_athrow_send
# since:
async def g():
    yield
step = g().athrow(1)
print("made")
try:
    step.send(None)
except TypeError as e:
    print(e)
