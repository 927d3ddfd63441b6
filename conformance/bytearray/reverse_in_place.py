# reverse works in place on odd and even lengths.
# level: language
# needs:
# exercises: bytearray_reverse_impl
# since:
for a in bytearray(b"abc"), bytearray(b"abcd"), bytearray():
    print(a.reverse(), a)
