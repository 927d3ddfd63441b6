# An index past either end cannot be read, set or deleted.
# level: language
# needs: del, exceptions, builtin IndexError, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(1)
try:
    a[1]
except IndexError:
    print("IndexError")
try:
    a[-2] = 0
except IndexError:
    print("IndexError")
try:
    del a[1]
except IndexError:
    print("IndexError")
