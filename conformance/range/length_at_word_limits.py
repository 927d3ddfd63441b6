# A length is right when the span overflows a machine word.
# level: language
# needs:
# exercises: compute_range_length_long
# since:
print(
    len(range(-(2**63), 2**63 - 1, 2**62)),
    len(range(2**63 - 1, -(2**63), -(2**63))),
    len(range(2**63, 2**63 + 1)),
)
