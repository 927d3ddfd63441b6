# Bytes have a __bytes__ that gives plain bytes.
# level: language
# needs: classes, inheritance, bytes, builtin bytes, builtin type
# exercises: bytes___bytes___impl
# since: 3.11
class MyBytes(bytes):
    pass


print(b"a".__bytes__(), type(MyBytes(b"a").__bytes__()) is bytes)
