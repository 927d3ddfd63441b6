# A copy outlives clear.
# level: language
# needs:
# exercises: bytearray_copy_impl
# since:
a = bytearray(b"ab")
b = a.copy()
a.clear()
print(a, b)
