# A float too large for a half is refused, and for a single becomes infinity.
# level: detail
# needs: exceptions, floats, big-ints, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.12
m = memoryview(bytearray(4))
f = m.cast("f")
f[0] = 1e300
print(f[0])
try:
    m.cast("e")[0] = 65520.0
except ValueError as e:
    print(e)
try:
    f[0] = 10**400
except ValueError as e:
    print(e)
