# *= repeats or empties the same object.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_irepeat
# since: 3.9
a = b = bytearray(b"ab")
a *= 3
print(b)
a *= -1
print(b)
