# A negative position counts from the end, and must be in range.
# level: language
# needs: lambda, exceptions, bytes, import codecs, builtin IndexError
# exercises: unicode_encode_call_errorhandler
# since: 3.9
import codecs

codecs.register_error("last", lambda e: ("", -1))
codecs.register_error("far", lambda e: ("", 9))
print(b"\xffabc".decode("utf-8", "last"), "\xe9abc".encode("ascii", "last"))
try:
    b"\xff".decode("utf-8", "far")
except IndexError:
    print("IndexError")
try:
    "\xe9".encode("ascii", "far")
except IndexError:
    print("IndexError")
