# A slice target replaces a run of items.
# level: language
# needs: slices, builtin list, builtin range
# exercises: STORE_SLICE
# since: 3.9
items = list(range(6))
items[1:3] = "abc"
items[::3] = 7, 8, 9
print(items)
