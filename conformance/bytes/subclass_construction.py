# A subclass takes the same arguments, and converts back to plain bytes.
# level: language
# needs: classes, inheritance, bytes, slices, builtin bytes, builtin type
# exercises: bytes_subtype_new
# since: 3.9
class MyBytes(bytes):
    pass


b = MyBytes("ab", "ascii")
print(b, type(b) is MyBytes, type(bytes(b)) is bytes, type(b[:]) is bytes, type(b + b"") is bytes)
