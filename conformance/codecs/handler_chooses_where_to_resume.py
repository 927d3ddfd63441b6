# A handler returns a replacement and the position to go on from.
# level: language
# needs:
# exercises: unicode_decode_call_errorhandler_writer
# since:
import codecs

codecs.register_error("skip", lambda e: ("<>", e.end + 1))
print(b"a\xffbc".decode("ascii", "skip"), "a\xe9bc".encode("ascii", "skip"))
