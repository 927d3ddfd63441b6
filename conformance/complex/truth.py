# A complex number is true if either part is.
# level: language
# needs: complex, builtin bool
# exercises: complex_bool
# since: 3.9
print(bool(0j), bool(-0j), bool(1j), bool(1 + 0j))
