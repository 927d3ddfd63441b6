# One side of a cast must be a byte format.
# level: language
# needs:
# exercises: cast_to_1D
# since:
try:
    memoryview(bytes(4)).cast("H").cast("I")
except TypeError:
    print("TypeError")
