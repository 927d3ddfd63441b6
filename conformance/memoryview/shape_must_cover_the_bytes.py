# A shape's product must match, and its parts be positive.
# level: detail
# needs: exceptions, builtin TypeError, builtin ValueError, builtin bytes, builtin memoryview
# exercises: cast_to_ND
# since: 3.9
m = memoryview(bytes(6))
try:
    m.cast("B", [2, 2])
except TypeError:
    print("TypeError")
try:
    m.cast("B", [-2, -3])
except ValueError:
    print("ValueError")
try:
    m.cast("B", 6)
except TypeError:
    print("TypeError")
