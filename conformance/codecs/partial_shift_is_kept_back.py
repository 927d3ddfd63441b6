# An open shift or escape is left unconsumed when more may come.
# level: detail
# needs: bytes, import codecs
# exercises: PyUnicode_DecodeUTF7Stateful
# since: 3.9
import codecs

print(
    codecs.utf_7_decode(b"a+IK"),
    codecs.unicode_escape_decode(b"a\\u12", "strict", False),
    codecs.raw_unicode_escape_decode(b"a\\", "strict", False),
    codecs.utf_8_decode(b"a\xed\xa0"),
)
