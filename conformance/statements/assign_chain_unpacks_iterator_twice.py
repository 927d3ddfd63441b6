# Each tuple target of a chain iterates the value anew.
# level: language
# needs: exceptions, builtin ValueError, builtin iter
# exercises: UNPACK_SEQUENCE
# since: 3.9
it = iter([1, 2])
try:
    a, b = c, d = it
except ValueError:
    print("ValueError")
print(a, b)
