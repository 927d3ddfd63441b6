# The source and each of its pairs must be iterable.
# level: language
# needs:
# exercises: merge_from_seq2_lock_held
# since:
try:
    dict([1])
except TypeError:
    print("TypeError")
try:
    dict(1)
except TypeError:
    print("TypeError")
