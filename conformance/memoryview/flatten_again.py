# A grid can be cast back to one row of bytes.
# level: language
# needs:
# exercises: cast_to_1D
# since:
print(memoryview(b"abcd").cast("B", [2, 2]).cast("c").tolist())
