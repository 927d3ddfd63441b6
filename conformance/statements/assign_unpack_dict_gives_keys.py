# Unpacking a dict gives its keys in order.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since:
a, b = {"y": 1, "x": 2}
print(a, b)
