# Plain objects, classes and functions cannot be ordered.
# level: language
# needs: exceptions, builtin TypeError, builtin int, builtin len, builtin object, builtin str
# exercises: object_richcompare
# since: 3.9
o = object()
try:
    o < o
except TypeError:
    print("TypeError")
try:
    int >= str
except TypeError:
    print("TypeError")
try:
    len > len
except TypeError:
    print("TypeError")
