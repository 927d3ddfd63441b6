# `bytearray.pop` raises TypeError for None as its index.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_pop_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.pop(None))
except TypeError:
    print("TypeError")
