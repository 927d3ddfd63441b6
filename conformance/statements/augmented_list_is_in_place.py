# += changes a list in place and rebinds a tuple.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since: 3.9
a = b = [1]
c = d = (1,)
a += [2]
c += (2,)
print(b, d, c)
