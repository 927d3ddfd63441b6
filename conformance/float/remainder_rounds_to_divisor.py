# A tiny negative value modulo one rounds to one.
# level: language
# needs:
# exercises: float_rem
# since:
print(-1e-100 % 1.0, divmod(-1e-100, 1.0))
