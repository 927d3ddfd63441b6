# Each tuple target of a chain iterates the value anew.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since:
it = iter([1, 2])
try:
    a, b = c, d = it
except ValueError:
    print("ValueError")
print(a, b)
