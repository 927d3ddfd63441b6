# `bytearray.extend` raises TypeError for None as its source.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_extend_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.extend(None))
except TypeError:
    print("TypeError")
