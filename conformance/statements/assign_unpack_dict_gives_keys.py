# Unpacking a dict gives its keys in order.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since: 3.9
a, b = {"y": 1, "x": 2}
print(a, b)
