# Adding a key makes the next step of an iterator raise.
# level: language
# needs:
# exercises: dictiter_iternextkey
# since:
d = {1: 0}
it = iter(d)
next(it)
d[2] = 0
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
