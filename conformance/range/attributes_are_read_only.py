# A range cannot be changed.
# level: language
# needs:
# exercises: make_range_object
# since:
r = range(3)
try:
    r.stop = 5
except AttributeError:
    print("AttributeError")
try:
    r[0] = 1
except TypeError:
    print("TypeError")
