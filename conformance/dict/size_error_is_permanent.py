# An iterator keeps raising after the size is restored.
# level: detail
# needs: del, exceptions, builtin RuntimeError, builtin iter, builtin next
# exercises: dictiter_iternextkey_lock_held
# since: 3.9
d = {1: 0}
it = iter(d)
d[2] = 0
try:
    next(it)
except RuntimeError as e:
    print(e)
del d[2]
try:
    next(it)
except RuntimeError as e:
    print(e)
print(it.__length_hint__())
