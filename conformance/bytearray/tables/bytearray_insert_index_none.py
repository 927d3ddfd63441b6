# `bytearray.insert` raises TypeError for None as its index.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_insert_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.insert(None, 45))
except TypeError:
    print("TypeError")
