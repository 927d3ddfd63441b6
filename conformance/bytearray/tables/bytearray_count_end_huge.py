# `bytearray.count` accepts an int beyond a machine word as its end.
# level: detail
# needs:
# exercises: bytearray_count_impl
# since:
print(bytearray(b"aaa").count(b"a", 0, 10**30))
