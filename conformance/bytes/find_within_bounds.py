# A match lies within the bounds, and is counted from the start.
# level: language
# needs: bytes, builtin memoryview
# exercises: find_internal
# since: 3.9
b = b"abcabc"
print(
    b.find(b"bc", 2), b.find(b"bc", 2, -1), b.rfind(b"bc", None, 5), b.rfind(memoryview(b"a"), -99)
)
