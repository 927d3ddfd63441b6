# An error handler refuses a Unicode error whose fields are missing or wrong.
# level: detail
# needs: del, exceptions, import _codecs, builtin TypeError, builtin UnicodeEncodeError
# exercises: as_unicode_error_attribute
# since: 3.14
import _codecs
handler = _codecs.lookup_error("replace")
e = UnicodeEncodeError("c", "a", 0, 1, "r")
e.object = 1
try:
    handler(e)
except TypeError as problem:
    print(problem)
del e.object
try:
    handler(e)
except TypeError as problem:
    print(problem)
