# Three handlers accept a UnicodeTranslateError.
# level: detail
# needs: exceptions, import codecs, builtin KeyError, builtin TypeError, builtin UnicodeTranslateError, builtin ascii
# exercises: _PyCodec_ReplaceUnicodeTranslateError
# since: 3.9
import codecs

error = UnicodeTranslateError("a\xe9\u20ac", 1, 3, "why")
print(
    ascii(
        [
            codecs.replace_errors(error),
            codecs.ignore_errors(error),
            codecs.backslashreplace_errors(error),
        ]
    )
)
try:
    codecs.xmlcharrefreplace_errors(error)
except TypeError as e:
    print(e)
try:
    codecs.strict_errors(1)
except TypeError as e:
    print(e)
try:
    codecs.ignore_errors(KeyError())
except TypeError as e:
    print(e)
