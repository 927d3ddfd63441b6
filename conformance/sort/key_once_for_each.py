# The key is computed once for each item, in order.
# level: language
# needs: functions, keyword-arguments
# exercises: list_sort_impl
# since: 3.9
def key(x):
    print("key", x)
    return -x


a = [1, 3, 2]
a.sort(key=key)
print(a)
