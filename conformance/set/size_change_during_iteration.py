# Changing the size makes the next step of an iterator raise.
# level: language
# needs:
# exercises: setiter_iternext
# since:
s = {1}
it = iter(s)
next(it)
s.add(2)
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
