# A signed item takes exactly its range.
# level: detail
# needs: exceptions, floats, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.9
m = memoryview(bytearray(2)).cast("h")
m[0] = -32768
m[0] = 32767
try:
    m[0] = 32768
except ValueError:
    print("ValueError")
try:
    m[0] = -32769
except ValueError:
    print("ValueError")
try:
    m[0] = 1.0
except TypeError:
    print("TypeError")
