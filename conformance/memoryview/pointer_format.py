# The format P takes negative ints too.
# level: detail
# needs: exceptions, big-ints, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.9
m = memoryview(bytearray(8)).cast("P")
m[0] = -1
print(m[0])
try:
    m[0] = 2**64
except ValueError as e:
    print(e)
