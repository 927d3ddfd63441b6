# `bytearray.remove` raises TypeError for a whole float as its item.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_remove_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.remove(98.0))
except TypeError:
    print("TypeError")
