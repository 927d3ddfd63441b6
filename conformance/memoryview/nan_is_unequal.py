# A view that holds NaN does not equal itself.
# level: language
# needs: bytes, builtin memoryview
# exercises: unpack_cmp
# since: 3.9
m = memoryview(b"\xff" * 8).cast("d")
print(m == m)
