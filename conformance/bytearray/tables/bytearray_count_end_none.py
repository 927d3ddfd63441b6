# `bytearray.count` accepts None as its end.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_count_impl
# since: 3.9
print(bytearray(b"aaa").count(b"a", 0, None))
