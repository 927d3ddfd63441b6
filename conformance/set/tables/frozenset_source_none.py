# `frozenset` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin frozenset
# exercises: make_new_frozenset
# since: 3.9
try:
    print(frozenset(None))
except TypeError:
    print("TypeError")
