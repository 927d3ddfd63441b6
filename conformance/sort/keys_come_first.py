# Each key is computed once, in the original order, even for one item.
# level: detail
# needs: functions, keyword-arguments, exceptions, builtin ZeroDivisionError, builtin sorted
# exercises: list_sort_impl
# since: 3.9
def key(n):
    print("key", n)
    return 6 // n
print(sorted([1, 3, 2], key=key, reverse=True), sorted([1], key=key))
l = [3, 0, 1]
try:
    l.sort(key=key, reverse=True)
except ZeroDivisionError:
    print(l)
