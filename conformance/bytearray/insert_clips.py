# insert clips its index to the ends.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_insert_impl
# since: 3.9
a = bytearray(b"bd")
a.insert(-1, 99)
a.insert(-9, 97)
a.insert(9, 101)
print(a)
