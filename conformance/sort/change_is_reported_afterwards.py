# A list changed during its sort is sorted, loses the change, and raises.
# level: detail
# needs: functions, keyword-arguments, exceptions, builtin ValueError
# exercises: list_sort_impl
# since: 3.9
def key(x):
    a.append(0)
    return x


a = [2, 1]
try:
    a.sort(key=key)
except ValueError as e:
    print(e)
print(a)
