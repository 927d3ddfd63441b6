# A bytearray can be an argument of its own methods.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_replace_impl
# since: 3.9
a = bytearray(b"ab")
print(a.replace(a, a + a), a.join([a, a]), a.strip(a), a.split(a), a.count(a), a in a)
