# Positions start at the first remaining byte.
# level: language
# needs:
# exercises: bytearray_find_impl
# since:
a = bytearray(b"abcabc")
del a[:2]
print(a.find(b"a"), a.hex(), a.decode(), memoryview(a)[0], a.startswith(b"c"))
