# fromhex makes an instance of the subclass.
# level: language
# needs:
# exercises: bytes_fromhex_impl
# since:
class MyBytes(bytes):
    pass


class MyBytearray(bytearray):
    pass


print(type(MyBytes.fromhex("00")) is MyBytes, type(MyBytearray.fromhex("00")) is MyBytearray)
