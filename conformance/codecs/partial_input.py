# A decoder that is not given the last of its input stops before an incomplete sequence.
# level: detail
# needs: bytes, import _codecs, builtin ascii
# exercises: PyUnicode_DecodeUTF8Stateful
# since: 3.9
import _codecs

print(ascii(_codecs.utf_8_decode(b"a\xe2\x82")), _codecs.utf_8_decode(b"a\xed\xa0"))
print(_codecs.utf_16_le_decode(b"a\0\0\xd8\0"), _codecs.utf_32_be_decode(b"\0\0\0a\0"))
print(_codecs.utf_7_decode(b"a+AGE"), _codecs.unicode_escape_decode(b"a\\x4", None, False))
print(_codecs.utf_16_ex_decode(b"\xfe\xff\0a"), _codecs.utf_16_ex_decode(b"a\0"))
