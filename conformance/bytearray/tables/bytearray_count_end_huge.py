# `bytearray.count` accepts an int beyond a machine word as its end.
# level: detail
# needs: big-ints, bytes, builtin bytearray
# exercises: bytearray_count_impl
# since: 3.9
print(bytearray(b"aaa").count(b"a", 0, 10**30))
