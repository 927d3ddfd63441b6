# `bytearray.pop` raises TypeError for a whole float as its index.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_pop_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.pop(1.0))
except TypeError:
    print("TypeError")
