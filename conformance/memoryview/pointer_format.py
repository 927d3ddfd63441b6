# The format P takes negative ints too.
# level: detail
# needs:
# exercises: pack_single
# since:
m = memoryview(bytearray(8)).cast("P")
m[0] = -1
print(m[0])
try:
    m[0] = 2**64
except ValueError as e:
    print(e)
