# A bytearray that lost its front can still grow, repeat and reverse.
# level: language
# needs: del, bytes, slices, builtin bytearray
# exercises: bytearray_resize_lock_held
# since: 3.9
a = bytearray(b"0123456789")
del a[:3]
a *= 2
del a[0]
a.insert(1, 45)
a.reverse()
print(a)
