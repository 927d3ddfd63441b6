# Adding a key makes the next step of an iterator raise.
# level: detail
# needs: exceptions, builtin RuntimeError, builtin iter, builtin next
# exercises: dictiter_iternextkey
# since: 3.9
d = {1: 0}
it = iter(d)
next(it)
d[2] = 0
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
