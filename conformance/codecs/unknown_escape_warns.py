# Only the first unknown escape or large octal escape is warned of.
# level: detail
# needs: exceptions, bytes, import codecs, import warnings, builtin DeprecationWarning
# exercises: _PyUnicode_DecodeUnicodeEscapeStateful
# since: 3.14
import codecs
import warnings

warnings.simplefilter("error")
try:
    b"\\q\\z".decode("unicode_escape")
except DeprecationWarning as e:
    print(e)
try:
    b"\\777".decode("unicode_escape")
except DeprecationWarning as e:
    print(e)
try:
    codecs.escape_decode(b"\\400")
except DeprecationWarning as e:
    print(e)
