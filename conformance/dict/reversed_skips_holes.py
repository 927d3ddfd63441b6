# Reversed iteration skips deleted entries.
# level: language
# needs: del, builtin list, builtin reversed
# exercises: dictreviter_iternext
# since: 3.9
d = {1: "a", 2: "b", 3: "c", 4: "d"}
del d[4], d[2]
print(list(reversed(d)), list(reversed(d.values())), list(reversed(d.items())), list(reversed({})))
