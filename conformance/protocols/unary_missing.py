# A unary operator without its method is a TypeError.
# level: language
# needs: exceptions, builtin TypeError, builtin abs, builtin object
# exercises: PyNumber_Positive
# since: 3.9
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
