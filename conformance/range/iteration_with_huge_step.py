# A step may span more than a machine word.
# level: language
# needs: big-ints, builtin list, builtin range
# exercises: longrangeiter_next
# since: 3.9
print(list(range(-(2**63), 2**63 - 1, 2**63)), list(range(0, -(10**30), -4 * 10**29)))
