# Without unicodedata, an escape by name cannot be decoded.
# level: detail
# needs: exceptions, bytes, import sys, builtin UnicodeError
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.12
import sys
sys.modules["unicodedata"] = None
try:
    b"\\N{SPACE}".decode("unicode_escape")
except UnicodeError as e:
    print(e)
