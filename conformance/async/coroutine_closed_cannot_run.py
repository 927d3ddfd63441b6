# A closed coroutine refuses send and throw, and accepts close.
# level: language
# needs: exceptions, async, builtin KeyError, builtin RuntimeError
# exercises: gen_send_ex2
# since: 3.9
async def f():
    pass
c = f()
c.close()
try:
    c.send(None)
except RuntimeError:
    print("RuntimeError")
try:
    c.throw(KeyError())
except RuntimeError:
    print("RuntimeError")
print(c.close())
