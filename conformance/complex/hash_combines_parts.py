# The imaginary part's hash is multiplied by 1000003.
# level: detail
# needs: floats, complex, builtin complex, builtin float, builtin hash
# exercises: complex_hash
# since: 3.9
INF = float("inf")
print(hash(1j), hash(2 - 3j), hash(complex(-1000004, 1)), hash(complex(0.5, INF)))
