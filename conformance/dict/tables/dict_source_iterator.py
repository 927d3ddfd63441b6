# `dict` accepts an iterator as its source.
# level: language
# needs: builtin dict, builtin iter
# exercises: merge_from_seq2_lock_held
# since: 3.9
print(dict(iter([(1, 2), (3, 4)])))
