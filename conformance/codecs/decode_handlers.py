# Each built-in handler, in each kind of decoder.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin UnicodeDecodeError, builtin ascii
# exercises: unicode_decode_call_errorhandler_writer
# since: 3.12
for encoding, data in [("ascii", b"a\x80"), ("utf-8", b"\xed\xb2\x80"), ("utf-16", b"\x80\xdca"), ("cp1252", b"\x81")]:
    for handler in "strict ignore replace backslashreplace surrogateescape surrogatepass xmlcharrefreplace".split():
        try:
            print(encoding, handler, ascii(data.decode(encoding, handler)))
        except (UnicodeDecodeError, TypeError) as error:
            print(encoding, handler, error)
