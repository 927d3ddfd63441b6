# Sending through yield from to an iterator without send is an AttributeError.
# level: language
# needs: functions, exceptions, yield-from, builtin AttributeError, builtin next
# exercises: SEND
# since: 3.9
def g():
    yield from [1, 2]
it = g()
next(it)
try:
    it.send(5)
except AttributeError:
    print("AttributeError")
