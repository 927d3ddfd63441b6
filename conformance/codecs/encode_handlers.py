# Each built-in handler, in each kind of encoder.
# level: detail
# needs: exceptions, builtin UnicodeEncodeError
# exercises: unicode_encode_call_errorhandler
# since: 3.9
HANDLERS = "strict ignore replace backslashreplace xmlcharrefreplace surrogateescape surrogatepass"
for encoding in ["ascii", "latin-1", "utf-8", "utf-16-be", "cp1252"]:
    for handler in HANDLERS.split():
        try:
            print(encoding, handler, "a\xe9\udc80\udcff".encode(encoding, handler))
        except UnicodeEncodeError as error:
            print(encoding, handler, error)
