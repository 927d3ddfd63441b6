# A running coroutine cannot be resumed.
# level: language
# needs: exceptions, async, builtin StopIteration, builtin ValueError
# exercises: gen_send_ex2
# since: 3.9
async def f():
    print(c.cr_running)
    try:
        c.send(None)
    except ValueError:
        print("ValueError")
c = f()
try:
    c.send(None)
except StopIteration:
    pass
print(c.cr_running)
