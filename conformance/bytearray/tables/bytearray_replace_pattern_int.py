# `bytearray.replace` raises TypeError for an int as its pattern.
# level: language
# needs:
# exercises: bytearray_replace_impl
# since:
try:
    print(bytearray(b"abc").replace(98, b"-"))
except TypeError:
    print("TypeError")
