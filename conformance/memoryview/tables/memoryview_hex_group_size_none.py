# `memoryview.hex` raises TypeError for None as its group size.
# level: language
# needs:
# exercises: memoryview_hex_impl
# since:
try:
    print(memoryview(b"abc").hex(":", None))
except TypeError:
    print("TypeError")
