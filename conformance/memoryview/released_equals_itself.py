# A released view equals only itself.
# level: language
# needs: bytes, builtin memoryview
# exercises: memory_richcompare
# since: 3.9
m = memoryview(b"a")
m.release()
print(m == m, m == b"a", m != memoryview(b"a"))
