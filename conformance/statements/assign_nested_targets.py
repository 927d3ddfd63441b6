# Targets nest, in brackets of either kind.
# level: language
# needs: starred-assignment
# exercises: UNPACK_SEQUENCE
# since: 3.9
(a, [b, (c, *d)]), e = [1, (2, "xyz")], 5
print(a, b, c, d, e)
