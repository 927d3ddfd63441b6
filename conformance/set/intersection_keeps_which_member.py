# An intersection takes members from the smaller set, or from the right on a tie.
# level: detail
# needs:
# exercises: set_intersection
# since:
print({1} & {1.0}, {1} & {1.0, 2}, {1, 2} & {1.0}, {1}.intersection([1.0, 2]))
