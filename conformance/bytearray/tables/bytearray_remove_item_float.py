# `bytearray.remove` raises TypeError for a whole float as its item.
# level: language
# needs:
# exercises: bytearray_remove_impl
# since:
data = bytearray(b"abc")
try:
    print(data.remove(98.0))
except TypeError:
    print("TypeError")
