# The length must be a multiple of the item's size.
# level: language
# needs:
# exercises: cast_to_1D
# since:
try:
    memoryview(b"abc").cast("H")
except TypeError:
    print("TypeError")
