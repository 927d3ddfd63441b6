# *= repeats or empties the same object.
# level: language
# needs:
# exercises: bytearray_irepeat
# since:
a = b = bytearray(b"ab")
a *= 3
print(b)
a *= -1
print(b)
