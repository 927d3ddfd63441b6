# A key that is not callable matters only if there are items.
# level: language
# needs:
# exercises: list_sort_impl
# since:
print(sorted([], key=1))
try:
    sorted([1], key=1)
except TypeError:
    print("TypeError")
