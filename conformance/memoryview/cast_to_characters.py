# The format c reads and writes bytes of length one.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: unpack_single
# since: 3.9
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
