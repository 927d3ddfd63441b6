# The key is called even for a single item.
# level: language
# needs:
# exercises: list_sort_impl
# since:
def key(x):
    print("key", x)


[1].sort(key=key)
[].sort(key=key)
