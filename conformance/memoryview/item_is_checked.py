# An item must suit the format.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.9
m = memoryview(bytearray(1))
try:
    m[0] = 256
except ValueError:
    print("ValueError")
try:
    m[0] = -1
except ValueError:
    print("ValueError")
try:
    m[0] = b"a"
except TypeError:
    print("TypeError")
