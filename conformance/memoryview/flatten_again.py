# A grid can be cast back to one row of bytes.
# level: language
# needs: bytes, builtin memoryview
# exercises: cast_to_1D
# since: 3.9
print(memoryview(b"abcd").cast("B", [2, 2]).cast("c").tolist())
