# `bytearray.partition` raises TypeError for text as its separator.
# level: language
# needs:
# exercises: bytearray_partition_impl
# since:
try:
    print(bytearray(b"a--b").partition(b"--".decode()))
except TypeError:
    print("TypeError")
