# Coroutines driven in turn interleave at their awaits.
# level: language
# needs: functions, classes, generators, async, builtin range
# exercises: SEND
# since: 3.9
class Switch:
    def __await__(self):
        yield
async def worker(name):
    for i in range(2):
        print(name, i)
        await Switch()
a, b = worker("a"), worker("b")
for c in a, b, a, b:
    c.send(None)
a.close()
b.close()
