# A finished coroutine cannot be run again.
# level: detail
# needs: exceptions, async, builtin RuntimeError, builtin StopIteration, builtin range, builtin repr
# exercises: gen_send_ex2
# since: 3.9
async def f(): pass
c = f()
for _ in range(2):
    try:
        c.send(None)
    except (StopIteration, RuntimeError) as error:
        print(repr(error))
