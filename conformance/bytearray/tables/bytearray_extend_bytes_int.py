# `bytearray.extend` raises TypeError for an int as its bytes.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
data = bytearray(b"abc")
try:
    print(data.extend(98))
except TypeError:
    print("TypeError")
