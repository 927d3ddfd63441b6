# A list made from a sized source has an even number of slots, and a copy none to spare.
# level: detail
# needs: sets, builtin list, builtin range
# exercises: list_preallocate_exact
# since: 3.13
empty = [].__sizeof__()
for a in list((1, 2, 3)), list(range(5)), list({1}), [0] * 3, [0, 1, 2].copy(), [0] + [1, 2]:
    print((a.__sizeof__() - empty) // 8)
