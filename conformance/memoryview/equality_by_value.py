# Views of different formats are compared by the values of their items.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: memory_richcompare
# since: 3.9
m = memoryview(b"\1\xff")
print(m[:1] == m[:1].cast("b"), m == m.cast("b"), m[::-1] == b"\xff\1", m == b"\1", m == [1, 255])
