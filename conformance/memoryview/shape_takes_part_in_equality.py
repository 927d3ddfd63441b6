# Views of the same bytes in different shapes are unequal.
# level: language
# needs: bytes, builtin memoryview
# exercises: equiv_shape
# since: 3.9
m = memoryview(b"abcdef")
print(
    m.cast("B", [2, 3]) == m.cast("B", [3, 2]),
    m.cast("B", [2, 3]) == m,
    m.cast("B", [2, 3]) == m.cast("b", [2, 3]),
)
