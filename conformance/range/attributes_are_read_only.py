# A range cannot be changed.
# level: language
# needs: exceptions, builtin AttributeError, builtin TypeError, builtin range
# exercises: make_range_object
# since: 3.9
r = range(3)
try:
    r.stop = 5
except AttributeError:
    print("AttributeError")
try:
    r[0] = 1
except TypeError:
    print("TypeError")
