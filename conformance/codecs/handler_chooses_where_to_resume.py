# A handler returns a replacement and the position to go on from.
# level: language
# needs: lambda, bytes, import codecs
# exercises: unicode_decode_call_errorhandler_writer
# since: 3.9
import codecs

codecs.register_error("skip", lambda e: ("<>", e.end + 1))
print(b"a\xffbc".decode("ascii", "skip"), "a\xe9bc".encode("ascii", "skip"))
