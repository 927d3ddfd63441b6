# Changing the size makes the next step of an iterator raise.
# level: detail
# needs: exceptions, sets, builtin RuntimeError, builtin iter, builtin next
# exercises: setiter_iternext
# since: 3.9
s = {1}
it = iter(s)
next(it)
s.add(2)
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
