# `bytearray.find` accepts an int as its pattern.
# level: language
# needs:
# exercises: bytearray_find_impl
# since:
print(bytearray(b"abc").find(98))
