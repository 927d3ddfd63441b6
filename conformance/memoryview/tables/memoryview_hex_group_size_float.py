# `memoryview.hex` raises TypeError for a whole float as its group size.
# level: language
# needs:
# exercises: memoryview_hex_impl
# since:
try:
    print(memoryview(b"abc").hex(":", 2.0))
except TypeError:
    print("TypeError")
