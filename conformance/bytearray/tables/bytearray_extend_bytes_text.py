# `bytearray.extend` raises TypeError for text as its bytes.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
data = bytearray(b"abc")
try:
    print(data.extend(b"de".decode()))
except TypeError:
    print("TypeError")
