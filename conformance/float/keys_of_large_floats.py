# A large float finds the entry of the int that it equals, and no neighbour's.
# level: language
# needs: floats, big-ints, sets
# exercises: _Py_HashDouble
# since: 3.9
d = {2**61 - 1: "a", 2**61: "b", 10**22: "c"}
print(d[2.0**61], d[1e22], 1e23 in {10**23})
