# A slice takes any iterable of ints, or a view.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abc")
a[:1] = iter([65, 66])
a[-1:] = memoryview(b"XYZ")[1:]
print(a)
