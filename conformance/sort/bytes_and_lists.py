# Bytes and lists sort item by item.
# level: language
# needs: bytes, builtin sorted
# exercises: unsafe_object_compare
# since: 3.9
print(sorted([b"\x80", b"a", b""]), sorted([[2], [1, 5], []]))
