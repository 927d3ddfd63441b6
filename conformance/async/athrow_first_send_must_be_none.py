# A fresh athrow step refuses a value and can still be used.
# level: detail
# needs:
# exercises: async_gen_athrow_send
# since:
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
