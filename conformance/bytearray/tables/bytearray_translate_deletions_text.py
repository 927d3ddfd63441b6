# `bytearray.translate` raises TypeError for text as its deletions.
# level: language
# needs:
# exercises: bytearray_translate_impl
# since:
try:
    print(bytearray(b"abc").translate(None, b"ca".decode()))
except TypeError:
    print("TypeError")
