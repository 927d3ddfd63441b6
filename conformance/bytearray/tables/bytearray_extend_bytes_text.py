# `bytearray.extend` raises TypeError for text as its bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_extend_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.extend(b"de".decode()))
except TypeError:
    print("TypeError")
