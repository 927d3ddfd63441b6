# pop removes and returns the last byte, or the one named.
# level: language
# needs: exceptions, bytes, builtin IndexError, builtin bytearray
# exercises: bytearray_pop_impl
# since: 3.9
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
