# `bytearray.insert` raises TypeError for a whole float as its index.
# level: language
# needs:
# exercises: bytearray_insert_impl
# since:
data = bytearray(b"abc")
try:
    print(data.insert(1.0, 45))
except TypeError:
    print("TypeError")
