# Case methods return new bytearrays.
# level: language
# needs:
# exercises: bytearray_title
# since:
a = bytearray(b"aB c")
print(a.title(), a.swapcase(), a.capitalize(), a.lower(), a)
