# `dict` raises TypeError for None as its source.
# level: language
# needs:
# exercises: merge_from_seq2_lock_held
# since:
try:
    print(dict(None))
except TypeError:
    print("TypeError")
