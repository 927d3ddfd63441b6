# An error in a pair gives its position.
# level: detail
# needs: exceptions, builtin KeyError, builtin TypeError, builtin ValueError, builtin dict
# exercises: merge_from_seq2_lock_held
# since: 3.14
try:
    dict([(1, 2), 3])
except TypeError as e:
    print(e, e.__notes__)
try:
    dict([(1, 2), "abc"])
except ValueError as e:
    print(e)
try:
    {}.popitem()
except KeyError as e:
    print(e)
