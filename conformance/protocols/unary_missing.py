# A unary operator without its method is a TypeError.
# level: language
# needs:
# exercises: PyNumber_Positive
# since:
o = object()
try:
    -o
except TypeError:
    print("TypeError")
try:
    +o
except TypeError:
    print("TypeError")
try:
    ~o
except TypeError:
    print("TypeError")
try:
    abs(o)
except TypeError:
    print("TypeError")
