# A slice takes a buffer of exactly its length.
# level: language
# needs:
# exercises: copy_single
# since:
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
