# A handler's bytes must be whole units of a wide encoding.
# level: detail
# needs:
# exercises: _PyUnicode_EncodeUTF32
# since:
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
