# `bytearray.append` raises TypeError for None as its item.
# level: language
# needs:
# exercises: bytearray_append_impl
# since:
data = bytearray(b"abc")
try:
    print(data.append(None))
except TypeError:
    print("TypeError")
