# A fresh athrow step refuses a value and can still be used.
# level: detail
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin RuntimeError
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    yield
step = g().athrow(KeyError(1))
try:
    step.send(1)
except RuntimeError as e:
    print(e)
try:
    step.send(None)
except KeyError as e:
    print(e)
