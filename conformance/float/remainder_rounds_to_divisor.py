# A tiny negative value modulo one rounds to one.
# level: language
# needs: floats, builtin divmod
# exercises: float_rem
# since: 3.9
print(-1e-100 % 1.0, divmod(-1e-100, 1.0))
