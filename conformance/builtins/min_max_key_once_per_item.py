# The key is called once for each item, in order.
# level: language
# needs: functions, keyword-arguments, builtin max
# exercises: min_max
# since: 3.9
def key(x):
    print(x)
    return -x
print(max(3, 1, 2, key=key))
