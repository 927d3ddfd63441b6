# `bytearray.translate` raises TypeError for an int as its deletions.
# level: language
# needs:
# exercises: bytearray_translate_impl
# since:
try:
    print(bytearray(b"abc").translate(None, 98))
except TypeError:
    print("TypeError")
