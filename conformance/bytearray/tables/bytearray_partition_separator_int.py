# `bytearray.partition` raises TypeError for an int as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_partition_impl
# since: 3.9
try:
    print(bytearray(b"a--b").partition(98))
except TypeError:
    print("TypeError")
