# An int hashes modulo 2**61 - 1, and never to -1.
# level: detail
# needs: big-ints, builtin hash
# exercises: long_hash
# since: 3.9
p = 2**61 - 1
print(hash(p - 1), hash(p), hash(p + 1), hash(-p - 1), hash(-1), hash(-(2**63)), hash(p * p + 5))
