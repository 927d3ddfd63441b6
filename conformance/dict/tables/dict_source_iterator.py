# `dict` accepts an iterator as its source.
# level: language
# needs:
# exercises: merge_from_seq2_lock_held
# since:
print(dict(iter([(1, 2), (3, 4)])))
