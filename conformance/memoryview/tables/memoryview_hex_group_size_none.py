# `memoryview.hex` raises TypeError for None as its group size.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin memoryview
# exercises: memoryview_hex_impl
# since: 3.9
try:
    print(memoryview(b"abc").hex(":", None))
except TypeError:
    print("TypeError")
