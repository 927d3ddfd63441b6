# reversed does not overflow at the ends of a machine word.
# level: language
# needs: big-ints, builtin list, builtin next, builtin range, builtin reversed
# exercises: range_reverse
# since: 3.9
low = -(2**63)
print(
    list(reversed(range(low, low + 2))),
    list(reversed(range(0, low, low))),
    next(reversed(range(10**30))),
)
