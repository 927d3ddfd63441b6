# Nested sequences are compared level by level.
# level: language
# needs:
# exercises: list_richcompare_impl
# since: 3.9
print([[1, 2], (3,)] < [[1, 2], (3, 0)], [[1], [2]] > [[1, 0]])
