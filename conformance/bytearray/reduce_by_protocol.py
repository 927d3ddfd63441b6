# Old protocols pickle the bytes as Latin-1 text.
# level: detail
# needs: classes, inheritance, bytes, slices, builtin bytearray
# exercises: _common_reduce
# since: 3.11
class MyBytearray(bytearray):
    pass


a = bytearray(b"\xe9")
print(a.__reduce_ex__(2)[1:], a.__reduce_ex__(3)[1:], bytearray().__reduce__()[1:])
b = MyBytearray(b"a")
b.x = 1
print(b.__reduce_ex__(4)[1:])
