# A fresh coroutine refuses a value.
# level: language
# needs: exceptions, async, builtin StopIteration, builtin TypeError
# exercises: gen_send_ex2
# since: 3.9
async def f():
    return 1
c = f()
try:
    c.send(0)
except TypeError:
    print("TypeError")
try:
    c.send(None)
except StopIteration as stop:
    print(stop.value)
