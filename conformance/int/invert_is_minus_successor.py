# ~n is -(n + 1).
# level: language
# needs: big-ints
# exercises: long_invert
# since: 3.9
print(~0, ~-1, ~(2**63 - 1), ~-(2**64), ~(2**64))
