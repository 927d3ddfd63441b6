# The format c reads and writes bytes of length one.
# level: detail
# needs:
# exercises: unpack_single
# since:
m = memoryview(bytearray(b"ab")).cast("c")
m[0] = b"x"
print(m.tolist())
try:
    m[0] = 120
except TypeError:
    print("TypeError")
try:
    m[0] = b"xy"
except ValueError:
    print("ValueError")
