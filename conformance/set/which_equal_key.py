# An intersection takes its keys from the smaller operand, or else from the right.
# level: detail
# needs: floats, sets
# exercises: set_intersection
# since: 3.9
print({1} & {1.0}, {1} & {1.0, 2}, {1, 2} & {1.0}, {1}.intersection([1.0, 2]), {1} | {1.0})
