# Empty bytes are found at each bound, but not past the end.
# level: language
# needs: bytes
# exercises: find_internal
# since: 3.9
print(
    b"ab".find(b"", 2), b"ab".find(b"", 3), b"ab".rfind(b""), b"ab".count(b""), b"ab".count(b"", 3)
)
