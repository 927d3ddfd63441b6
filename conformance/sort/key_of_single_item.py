# The key is called even for a single item.
# level: language
# needs: functions, keyword-arguments
# exercises: list_sort_impl
# since: 3.9
def key(x):
    print("key", x)


[1].sort(key=key)
[].sort(key=key)
