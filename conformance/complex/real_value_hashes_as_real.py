# A complex number on the real axis is the same key as the real.
# level: language
# needs: floats, complex, builtin hash
# exercises: complex_hash
# since: 3.9
print({2: "a", 0.5: "b"}[2 + 0j], hash(0.5 + 0j) == hash(0.5))
