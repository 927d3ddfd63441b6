# One item is contiguous whatever its stride, and so is a single row or column.
# level: detail
# needs: bytes, slices, builtin memoryview
# exercises: init_flags
# since: 3.9
m = memoryview(b"abcd")
print(
    m[::9].contiguous,
    m.cast("B", [1, 4]).f_contiguous,
    m.cast("B", [4, 1]).f_contiguous,
    m.cast("B", [2, 2])[::2].c_contiguous,
)
