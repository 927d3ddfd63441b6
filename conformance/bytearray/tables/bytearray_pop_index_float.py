# `bytearray.pop` raises TypeError for a whole float as its index.
# level: language
# needs:
# exercises: bytearray_pop_impl
# since:
data = bytearray(b"abc")
try:
    print(data.pop(1.0))
except TypeError:
    print("TypeError")
