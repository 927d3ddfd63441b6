# An item that is unequal to itself is still found.
# level: language
# needs: builtin float
# exercises: list_contains
# since: 3.9
NAN = float("nan")
a = [NAN]
print(NAN in a, a.count(NAN), a.index(NAN), a == [NAN])
a.remove(NAN)
print(a)
