# A pair has exactly two items.
# level: language
# needs: exceptions, builtin ValueError, builtin dict
# exercises: merge_from_seq2_lock_held
# since: 3.9
try:
    dict([(1,)])
except ValueError:
    print("ValueError")
try:
    dict([(1, 2, 3)])
except ValueError:
    print("ValueError")
