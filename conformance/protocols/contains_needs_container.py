# in with a non-iterable on the right is a TypeError.
# level: language
# needs: exceptions, builtin TypeError, builtin object
# exercises: PySequence_Contains
# since: 3.9
n = 5
try:
    1 in n
except TypeError:
    print("TypeError")
try:
    1 not in object()
except TypeError:
    print("TypeError")
