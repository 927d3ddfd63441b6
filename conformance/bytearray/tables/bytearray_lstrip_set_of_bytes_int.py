# `bytearray.lstrip` raises TypeError for an int as its set of bytes.
# level: language
# needs:
# exercises: bytearray_lstrip_impl
# since:
try:
    print(bytearray(b"babc").lstrip(98))
except TypeError:
    print("TypeError")
