# Bytes and lists sort item by item.
# level: language
# needs:
# exercises: unsafe_object_compare
# since:
print(sorted([b"\x80", b"a", b""]), sorted([[2], [1, 5], []]))
