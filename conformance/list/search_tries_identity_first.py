# An item that is unequal to itself is still found.
# level: language
# needs:
# exercises: list_contains
# since:
NAN = float("nan")
a = [NAN]
print(NAN in a, a.count(NAN), a.index(NAN), a == [NAN])
a.remove(NAN)
print(a)
