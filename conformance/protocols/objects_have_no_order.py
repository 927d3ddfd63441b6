# Plain objects, classes and functions cannot be ordered.
# level: language
# needs:
# exercises: object_richcompare
# since:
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
