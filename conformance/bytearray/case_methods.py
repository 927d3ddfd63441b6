# Case methods return new bytearrays.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_title
# since: 3.9
a = bytearray(b"aB c")
print(a.title(), a.swapcase(), a.capitalize(), a.lower(), a)
