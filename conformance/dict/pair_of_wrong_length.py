# A pair has exactly two items.
# level: language
# needs:
# exercises: merge_from_seq2_lock_held
# since:
try:
    dict([(1,)])
except ValueError:
    print("ValueError")
try:
    dict([(1, 2, 3)])
except ValueError:
    print("ValueError")
