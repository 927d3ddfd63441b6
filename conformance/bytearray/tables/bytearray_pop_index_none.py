# `bytearray.pop` raises TypeError for None as its index.
# level: language
# needs:
# exercises: bytearray_pop_impl
# since:
data = bytearray(b"abc")
try:
    print(data.pop(None))
except TypeError:
    print("TypeError")
