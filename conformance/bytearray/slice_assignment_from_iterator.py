# A slice takes any iterable of ints, or a view.
# level: language
# needs: bytes, slices, builtin bytearray, builtin iter, builtin memoryview
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abc")
a[:1] = iter([65, 66])
a[-1:] = memoryview(b"XYZ")[1:]
print(a)
