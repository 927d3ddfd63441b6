# One side of a cast must be a byte format.
# level: language
# needs: exceptions, builtin TypeError, builtin bytes, builtin memoryview
# exercises: cast_to_1D
# since: 3.9
try:
    memoryview(bytes(4)).cast("H").cast("I")
except TypeError:
    print("TypeError")
