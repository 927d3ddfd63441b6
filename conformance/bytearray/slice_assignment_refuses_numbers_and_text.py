# A slice or += refuses a number or text in place of bytes.
# level: detail
# needs: exceptions, bytes, slices, builtin TypeError, builtin bytearray
# exercises: bytearray_ass_subscript_lock_held, bytearray_setslice
# since: 3.9
b = bytearray(b"ab")
for value in 1, "x", None:
    try:
        b[:1] = value
    except TypeError as e:
        print(e)
    try:
        b += value
    except TypeError as e:
        print(e)
