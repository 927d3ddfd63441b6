# `bytearray.find` accepts an int as its pattern.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_find_impl
# since: 3.9
print(bytearray(b"abc").find(98))
