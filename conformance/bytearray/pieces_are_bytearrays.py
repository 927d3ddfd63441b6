# Every piece of a split or a partition is a new bytearray.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_partition_impl
# since: 3.9
a = bytearray(b"a-b")
print(a.partition(b"-"), a.rsplit(b"-"), a.splitlines())
p = a.rpartition(b"x")
print(p[0] is p[1])
