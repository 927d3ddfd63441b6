# `bytearray.insert` raises TypeError for a whole float as its index.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_insert_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.insert(1.0, 45))
except TypeError:
    print("TypeError")
