# clear empties the dict for all its names, and leaves it usable.
# level: language
# needs:
# exercises: dict_clear_impl
# since: 3.9
a = b = {1: 2}
a.clear()
a[3] = 4
print(b)
