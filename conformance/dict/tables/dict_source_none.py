# `dict` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin dict
# exercises: merge_from_seq2_lock_held
# since: 3.9
try:
    print(dict(None))
except TypeError:
    print("TypeError")
