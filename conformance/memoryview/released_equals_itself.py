# A released view equals only itself.
# level: language
# needs:
# exercises: memory_richcompare
# since:
m = memoryview(b"a")
m.release()
print(m == m, m == b"a", m != memoryview(b"a"))
