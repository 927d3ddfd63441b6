# yield from calls __next__ for None and send for anything else.
# level: language
# needs: functions, classes, yield-from, builtin next
# exercises: SEND
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        return "next"
    def send(self, v):
        return "send", v
def g():
    yield from I()
it = g()
print(next(it), it.send(0), it.send(None))
