# resize cuts, or adds zeros even where bytes once stood.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin bytearray
# exercises: bytearray_resize_impl
# since: 3.14
a = bytearray(b"abc")
a.resize(1)
a.resize(3)
print(a)
try:
    a.resize(-1)
except ValueError:
    print("ValueError")
