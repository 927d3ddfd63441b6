# `bytearray.count` accepts None as its end.
# level: language
# needs:
# exercises: bytearray_count_impl
# since:
print(bytearray(b"aaa").count(b"a", 0, None))
