# An empty view is false.
# level: language
# needs: bytes, slices, builtin bool, builtin memoryview
# exercises: memory_length
# since: 3.9
print(bool(memoryview(b"")), bool(memoryview(b"\0")), bool(memoryview(b"a")[1:]))
