# A `bytearray` escapes single quotes even between double ones.
# level: detail
# needs:
# exercises: bytearray_repr
# since:
class Sub(bytearray):
    pass

for value in b"'", b'"', b"'\"", b"\\\t\n\r\0\x7f\xff":
    print(repr(value), repr(bytearray(value)), repr(Sub(value)))
