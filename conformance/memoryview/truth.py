# An empty view is false.
# level: language
# needs:
# exercises: memory_length
# since:
print(bool(memoryview(b"")), bool(memoryview(b"\0")), bool(memoryview(b"a")[1:]))
