# Deleting a key is noticed by iterators of values and of items.
# level: detail
# needs: del, exceptions, builtin RuntimeError, builtin iter, builtin next
# exercises: dictiter_iternextvalue
# since: 3.9
d = {1: 0, 2: 0}
values = iter(d.values())
items = iter(d.items())
del d[2]
try:
    next(values)
except RuntimeError:
    print("RuntimeError")
try:
    next(items)
except RuntimeError:
    print("RuntimeError")
