# Repeating once, or adding nothing, makes a new object.
# level: language
# needs:
# exercises: bytearray_repeat
# since:
a = bytearray(b"a")
print(a * 1 is a, a + b"" is a, 2 * a)
