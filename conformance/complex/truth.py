# A complex number is true if either part is.
# level: language
# needs:
# exercises: complex_bool
# since:
print(bool(0j), bool(-0j), bool(1j), bool(1 + 0j))
