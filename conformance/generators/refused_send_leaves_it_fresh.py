# After a refused first send, the generator can still start.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
def g():
    yield 1
it = g()
try:
    it.send(0)
except TypeError:
    print("TypeError")
print(it.send(None))
