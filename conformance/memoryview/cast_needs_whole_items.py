# The length must be a multiple of the item's size.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin memoryview
# exercises: cast_to_1D
# since: 3.9
try:
    memoryview(b"abc").cast("H")
except TypeError:
    print("TypeError")
