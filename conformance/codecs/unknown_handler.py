# An unknown handler is a LookupError when an error needs it.
# level: language
# needs: exceptions, bytes, builtin LookupError
# exercises: PyCodec_LookupError
# since: 3.9
try:
    "\xe9".encode("ascii", "no-such")
except LookupError:
    print("LookupError")
try:
    b"\xff".decode("utf-8", "no-such")
except LookupError:
    print("LookupError")
