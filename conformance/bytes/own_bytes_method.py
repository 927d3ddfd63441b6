# Bytes have a __bytes__ that gives plain bytes.
# level: language
# needs:
# exercises: bytes___bytes___impl
# since:
class MyBytes(bytes):
    pass


print(b"a".__bytes__(), type(MyBytes(b"a").__bytes__()) is bytes)
