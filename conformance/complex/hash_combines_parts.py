# The imaginary part's hash is multiplied by 1000003.
# level: detail
# needs:
# exercises: complex_hash
# since:
INF = float("inf")
print(hash(1j), hash(2 - 3j), hash(complex(-1000004, 1)), hash(complex(0.5, INF)))
