# `bytearray.append` raises TypeError for a whole float as its item.
# level: language
# needs:
# exercises: bytearray_append_impl
# since:
data = bytearray(b"abc")
try:
    print(data.append(100.0))
except TypeError:
    print("TypeError")
