# fromhex makes an instance of the subclass.
# level: language
# needs: classes, inheritance, builtin bytearray, builtin bytes, builtin type
# exercises: bytes_fromhex_impl
# since: 3.9
class MyBytes(bytes):
    pass


class MyBytearray(bytearray):
    pass


print(type(MyBytes.fromhex("00")) is MyBytes, type(MyBytearray.fromhex("00")) is MyBytearray)
