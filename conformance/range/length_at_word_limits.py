# A length is right when the span overflows a machine word.
# level: language
# needs: big-ints, builtin len, builtin range
# exercises: compute_range_length_long
# since: 3.9
print(
    len(range(-(2**63), 2**63 - 1, 2**62)),
    len(range(2**63 - 1, -(2**63), -(2**63))),
    len(range(2**63, 2**63 + 1)),
)
