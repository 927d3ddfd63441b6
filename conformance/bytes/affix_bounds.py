# Affixes are matched at the bounds.
# level: language
# needs: bytes
# exercises: _Py_bytes_tailmatch
# since: 3.9
b = b"abcd"
print(
    b.startswith(b"bc", 1),
    b.startswith(b"bc", 1, 2),
    b.endswith(b"bc", 0, -1),
    b.endswith(b"abcde"),
    b.startswith(b"", 5),
    b.endswith(b"", 4),
)
