# A copy outlives clear.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_copy_impl
# since: 3.9
a = bytearray(b"ab")
b = a.copy()
a.clear()
print(a, b)
