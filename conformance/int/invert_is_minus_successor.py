# ~n is -(n + 1).
# level: language
# needs:
# exercises: long_invert
# since:
print(~0, ~-1, ~(2**63 - 1), ~-(2**64), ~(2**64))
