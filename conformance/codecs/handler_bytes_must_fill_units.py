# A handler's bytes must be whole units of a wide encoding.
# level: detail
# needs: lambda, exceptions, bytes, import codecs, builtin UnicodeEncodeError
# exercises: _PyUnicode_EncodeUTF32
# since: 3.9
import codecs

codecs.register_error("odd", lambda e: (b"abc", e.end))
try:
    "\ud800".encode("utf-16", "odd")
except UnicodeEncodeError as e:
    print(e)
try:
    "\ud800".encode("utf-32", "odd")
except UnicodeEncodeError as e:
    print(e)
