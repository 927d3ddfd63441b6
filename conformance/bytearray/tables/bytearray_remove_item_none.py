# `bytearray.remove` raises TypeError for None as its item.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_remove_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.remove(None))
except TypeError:
    print("TypeError")
