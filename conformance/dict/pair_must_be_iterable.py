# The source and each of its pairs must be iterable.
# level: language
# needs: exceptions, builtin TypeError, builtin dict
# exercises: merge_from_seq2_lock_held
# since: 3.9
try:
    dict([1])
except TypeError:
    print("TypeError")
try:
    dict(1)
except TypeError:
    print("TypeError")
