# After a refused first send, the generator can still start.
# level: language
# needs: functions, exceptions, generators, builtin TypeError
# exercises: gen_send_ex2
# since: 3.9
def g():
    yield 1
it = g()
try:
    it.send(0)
except TypeError:
    print("TypeError")
print(it.send(None))
