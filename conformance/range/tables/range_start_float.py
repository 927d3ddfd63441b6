# `range` raises TypeError for a whole float as its start.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin range
# exercises: range_from_array
# since: 3.9
try:
    print(range(2.0, 5))
except TypeError:
    print("TypeError")
