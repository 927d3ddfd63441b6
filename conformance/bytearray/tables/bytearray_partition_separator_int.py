# `bytearray.partition` raises TypeError for an int as its separator.
# level: language
# needs:
# exercises: bytearray_partition_impl
# since:
try:
    print(bytearray(b"a--b").partition(98))
except TypeError:
    print("TypeError")
