# A value that is unequal to itself is found in items and values.
# level: language
# needs: builtin float
# exercises: dictitems_contains
# since: 3.9
NAN = float("nan")
d = {0: NAN}
print((0, NAN) in d.items(), NAN in d.values())
