# Positions start at the first remaining byte.
# level: language
# needs: del, bytes, slices, builtin bytearray, builtin memoryview
# exercises: bytearray_find_impl
# since: 3.9
a = bytearray(b"abcabc")
del a[:2]
print(a.find(b"a"), a.hex(), a.decode(), memoryview(a)[0], a.startswith(b"c"))
