# `range` raises TypeError for a whole float as its start.
# level: language
# needs:
# exercises: range_from_array
# since:
try:
    print(range(2.0, 5))
except TypeError:
    print("TypeError")
