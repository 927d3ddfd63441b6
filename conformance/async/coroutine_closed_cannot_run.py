# A closed coroutine refuses send and throw, and accepts close.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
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
