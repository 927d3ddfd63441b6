# Targets nest, in brackets of either kind.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since:
(a, [b, (c, *d)]), e = [1, (2, "xyz")], 5
print(a, b, c, d, e)
[] = ()
() = []
