# A step picks bytes forwards or backwards.
# level: language
# needs: big-ints, bytes, slices
# exercises: bytes_subscript
# since: 3.9
b = b"abcdef"
print(b[::2], b[::-1], b[4:0:-3], b[3:1], b[1 :: 10**30])
