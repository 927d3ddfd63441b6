# The extended decoders report the order that a mark chose.
# level: detail
# needs: bytes, import codecs
# exercises: PyUnicode_DecodeUTF16Stateful
# since: 3.9
import codecs

print(
    codecs.utf_16_ex_decode(b"\xfe\xff\0a\0"),
    codecs.utf_16_ex_decode(b"a\0"),
    codecs.utf_32_ex_decode(b"\xff\xfe\0\0"),
)
