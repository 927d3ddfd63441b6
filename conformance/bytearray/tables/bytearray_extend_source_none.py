# `bytearray.extend` raises TypeError for None as its source.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
data = bytearray(b"abc")
try:
    print(data.extend(None))
except TypeError:
    print("TypeError")
