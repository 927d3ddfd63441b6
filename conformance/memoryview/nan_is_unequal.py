# A view that holds NaN does not equal itself.
# level: language
# needs:
# exercises: unpack_cmp
# since:
m = memoryview(b"\xff" * 8).cast("d")
print(m == m)
