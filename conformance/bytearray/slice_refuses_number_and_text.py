# A slice takes neither a count nor text.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"ab")
try:
    a[:] = 2
except TypeError:
    print("TypeError")
try:
    a[:] = "a"
except TypeError:
    print("TypeError")
try:
    a[:] = [1, 256]
except ValueError:
    print("ValueError")
print(a)
