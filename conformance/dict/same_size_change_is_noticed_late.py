# Swapping one key for another raises only when too many have been seen.
# level: detail
# needs: del, exceptions, builtin RuntimeError, builtin iter, builtin next
# exercises: dictiter_iternextkey_lock_held
# since: 3.9
d = {1: 0}
it = iter(d)
next(it)
del d[1]
d[2] = 0
try:
    next(it)
except RuntimeError as e:
    print(e)
print(next(it, "ended"))
