# Clearing a dict makes its iterator raise.
# level: detail
# needs: exceptions, builtin RuntimeError, builtin iter, builtin next
# exercises: dictiter_iternextkey
# since: 3.9
d = {1: 0, 2: 0}
it = iter(d)
next(it)
d.clear()
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
