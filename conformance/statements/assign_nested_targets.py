# Targets nest, in brackets of either kind.
(a, [b, (c, *d)]), e = [1, (2, "xyz")], 5
print(a, b, c, d, e)
[] = ()
() = []
