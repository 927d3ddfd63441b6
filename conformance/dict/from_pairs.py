# Any iterable of two items is a pair.
# level: language
# needs: builtin dict, builtin iter
# exercises: merge_from_seq2_lock_held
# since: 3.9
print(dict([(1, 2), [3, 4], "ab", iter((5, 6))]))
