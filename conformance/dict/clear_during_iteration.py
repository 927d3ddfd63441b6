# Clearing a dict makes its iterator raise.
# level: language
# needs:
# exercises: dictiter_iternextkey
# since:
d = {1: 0, 2: 0}
it = iter(d)
next(it)
d.clear()
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
