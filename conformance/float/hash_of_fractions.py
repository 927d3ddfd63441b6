# A fraction hashes through the inverse of its denominator.
# level: detail
# needs: floats, builtin float, builtin hash
# exercises: _Py_HashDouble
# since: 3.9
INF = float("inf")
print(hash(0.5), hash(-1.5), hash(5e-324), hash(1e308), hash(INF), hash(-INF))
