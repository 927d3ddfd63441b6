# `range` raises TypeError for None as its start.
# level: language
# needs:
# exercises: range_from_array
# since:
try:
    print(range(None, 5))
except TypeError:
    print("TypeError")
