# `bytearray.count` raises TypeError for a whole float as its end.
# level: language
# needs:
# exercises: bytearray_count_impl
# since:
try:
    print(bytearray(b"aaa").count(b"a", 0, 2.0))
except TypeError:
    print("TypeError")
