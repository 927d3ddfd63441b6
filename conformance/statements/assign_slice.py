# A slice target replaces a run of items.
# level: language
# needs:
# exercises: STORE_SLICE
# since:
items = list(range(6))
items[1:3] = "abc"
items[::3] = 7, 8, 9
print(items)
