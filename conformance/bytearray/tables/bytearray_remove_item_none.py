# `bytearray.remove` raises TypeError for None as its item.
# level: language
# needs:
# exercises: bytearray_remove_impl
# since:
data = bytearray(b"abc")
try:
    print(data.remove(None))
except TypeError:
    print("TypeError")
