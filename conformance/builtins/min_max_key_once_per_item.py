# The key is called once for each item, in order.
# level: language
# needs:
# exercises: min_max
# since:
def key(x):
    print(x)
    return -x
print(max(3, 1, 2, key=key))
