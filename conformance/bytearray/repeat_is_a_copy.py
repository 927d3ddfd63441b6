# Repeating once, or adding nothing, makes a new object.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_repeat
# since: 3.9
a = bytearray(b"a")
print(a * 1 is a, a + b"" is a, 2 * a)
