# index gives the position, or raises.
# level: language
# needs: exceptions, floats, builtin ValueError, builtin range
# exercises: range_index
# since: 3.9
r = range(10, 0, -2)
print(r.index(4), r.index(8.0))
try:
    r.index(5)
except ValueError:
    print("ValueError")
try:
    r.index(None)
except ValueError:
    print("ValueError")
