# A finished coroutine cannot be run again.
# level: detail
# needs:
# exercises: gen_send_ex2
# since:
async def f(): pass
c = f()
for _ in range(2):
    try:
        c.send(None)
    except (StopIteration, RuntimeError) as error:
        print(repr(error))
