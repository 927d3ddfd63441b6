# `bytearray.replace` raises TypeError for text as its pattern.
# level: language
# needs:
# exercises: bytearray_replace_impl
# since:
try:
    print(bytearray(b"abc").replace(b"bc".decode(), b"-"))
except TypeError:
    print("TypeError")
