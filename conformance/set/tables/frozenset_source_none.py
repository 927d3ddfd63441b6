# `frozenset` raises TypeError for None as its source.
# level: language
# needs:
# exercises: make_new_frozenset
# since:
try:
    print(frozenset(None))
except TypeError:
    print("TypeError")
