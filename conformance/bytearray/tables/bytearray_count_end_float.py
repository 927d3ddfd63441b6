# `bytearray.count` raises TypeError for a whole float as its end.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_count_impl
# since: 3.9
try:
    print(bytearray(b"aaa").count(b"a", 0, 2.0))
except TypeError:
    print("TypeError")
