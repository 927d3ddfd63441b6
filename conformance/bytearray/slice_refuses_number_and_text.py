# A slice takes neither a count nor text.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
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
