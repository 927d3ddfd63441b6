# `memoryview.hex` raises OverflowError for an int beyond a machine word as its group size.
# level: detail
# needs:
# exercises: memoryview_hex_impl
# since:
try:
    print(memoryview(b"abc").hex(":", 10**30))
except OverflowError as error:
    print("OverflowError", error)
