# No argument may be a float or None.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin range
# exercises: range_from_array
# since: 3.9
try:
    range(1.0)
except TypeError:
    print("TypeError")
try:
    range(None, 1)
except TypeError:
    print("TypeError")
try:
    range(0, 1, 1.0)
except TypeError:
    print("TypeError")
