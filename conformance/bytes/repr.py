# A `bytearray` escapes single quotes even between double ones.
# level: detail
# needs: classes, inheritance, bytes, builtin bytearray, builtin repr
# exercises: bytearray_repr
# since: 3.9
class Sub(bytearray):
    pass

for value in b"'", b'"', b"'\"", b"\\\t\n\r\0\x7f\xff":
    print(repr(value), repr(bytearray(value)), repr(Sub(value)))
