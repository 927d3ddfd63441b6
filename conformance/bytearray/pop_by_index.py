# pop removes and returns the last byte, or the one named.
# level: language
# needs:
# exercises: bytearray_pop_impl
# since:
a = bytearray(b"ab\xff")
print(a.pop(), a.pop(-2), a)
try:
    a.pop(1)
except IndexError:
    print("IndexError")
try:
    bytearray().pop()
except IndexError:
    print("IndexError")
