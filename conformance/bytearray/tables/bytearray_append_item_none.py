# `bytearray.append` raises TypeError for None as its item.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_append_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.append(None))
except TypeError:
    print("TypeError")
