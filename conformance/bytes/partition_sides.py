# Without a match the bytes stand on the side where the search began.
# level: language
# needs: exceptions, bytes, builtin ValueError
# exercises: bytes_partition_impl
# since: 3.9
print(
    b"a-b-c".partition(b"-"), b"a-b-c".rpartition(b"-"), b"a".partition(b"-"), b"a".rpartition(b"-")
)
try:
    b"a".partition(b"")
except ValueError:
    print("ValueError")
