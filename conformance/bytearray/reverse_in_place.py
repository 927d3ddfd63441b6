# reverse works in place on odd and even lengths.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_reverse_impl
# since: 3.9
for a in bytearray(b"abc"), bytearray(b"abcd"), bytearray():
    print(a.reverse(), a)
