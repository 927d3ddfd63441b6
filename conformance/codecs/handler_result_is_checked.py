# A decoding handler must return text and a position.
# level: language
# needs: lambda, exceptions, bytes, import codecs, builtin TypeError
# exercises: unicode_decode_call_errorhandler_writer
# since: 3.9
import codecs

for result in None, ("a",), (b"a", 1), ("a", "1"):
    codecs.register_error("bad", lambda e: result)
    try:
        b"\xff".decode("ascii", "bad")
    except TypeError:
        print("TypeError")
