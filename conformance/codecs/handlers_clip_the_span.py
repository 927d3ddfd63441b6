# Standard handlers clip a span that lies outside the object.
# level: detail
# needs: bytes, import codecs, builtin UnicodeDecodeError, builtin UnicodeEncodeError
# exercises: PyCodec_ReplaceErrors
# since: 3.14
import codecs

print(
    codecs.replace_errors(UnicodeEncodeError("x", "ab", -5, 99, "")),
    codecs.backslashreplace_errors(UnicodeDecodeError("x", b"ab", 9, 0, "")),
    codecs.xmlcharrefreplace_errors(UnicodeEncodeError("x", "", 0, 1, "")),
)
