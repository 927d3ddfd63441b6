# `range` raises TypeError for None as its start.
# level: language
# needs: exceptions, builtin TypeError, builtin range
# exercises: range_from_array
# since: 3.9
try:
    print(range(None, 5))
except TypeError:
    print("TypeError")
