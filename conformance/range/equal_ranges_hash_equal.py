# Equal ranges are one key.
# level: language
# needs: sets, builtin len, builtin range
# exercises: range_hash
# since: 3.9
print(len({range(0), range(3, 3), range(1, 2), range(1, 5, 9), range(0, 3, 2), range(0, 4, 2)}))
