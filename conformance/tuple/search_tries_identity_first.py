# An item that is unequal to itself is still found.
# level: language
# needs: floats, builtin float
# exercises: tuple_contains
# since: 3.9
NAN = float("nan")
t = (NAN, 1, 1.0)
print(NAN in t, t.count(NAN), t.count(1), t.index(NAN), 2 in t)
