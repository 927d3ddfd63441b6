# `bytearray.insert` raises TypeError for None as its index.
# level: language
# needs:
# exercises: bytearray_insert_impl
# since:
data = bytearray(b"abc")
try:
    print(data.insert(None, 45))
except TypeError:
    print("TypeError")
