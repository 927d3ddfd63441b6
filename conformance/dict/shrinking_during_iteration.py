# Deleting a key is noticed by iterators of values and of items.
# level: language
# needs:
# exercises: dictiter_iternextvalue
# since:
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
