# A slice takes a buffer of exactly its length.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: copy_single
# since: 3.9
a = bytearray(b"abcd")
m = memoryview(a)
m[::2] = b"XY"
print(a)
try:
    m[:2] = b"a"
except ValueError:
    print("ValueError")
try:
    m[:2] = [1, 2]
except TypeError:
    print("TypeError")
