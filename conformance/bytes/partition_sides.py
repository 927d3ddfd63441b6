# Without a match the bytes stand on the side where the search began.
# level: language
# needs:
# exercises: bytes_partition_impl
# since:
print(
    b"a-b-c".partition(b"-"), b"a-b-c".rpartition(b"-"), b"a".partition(b"-"), b"a".rpartition(b"-")
)
try:
    b"a".partition(b"")
except ValueError:
    print("ValueError")
