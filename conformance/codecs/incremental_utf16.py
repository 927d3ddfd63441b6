# An incremental decoder remembers the order and half a pair.
# level: language
# needs: bytes, import codecs, builtin bytes, builtin len
# exercises: PyUnicode_DecodeUTF16Stateful
# since: 3.9
import codecs

d = codecs.getincrementaldecoder("utf-16")()
for byte in b"\xfe\xff\xd8\x3d\xde\x00":
    print(len(d.decode(bytes([byte]))))
