# An unknown encoding is a LookupError.
# level: language
# needs: exceptions, bytes, builtin LookupError, builtin bytes
# exercises: _PyCodec_Lookup
# since: 3.9
try:
    "a".encode("no-such")
except LookupError:
    print("LookupError")
try:
    b"a".decode("no-such")
except LookupError:
    print("LookupError")
try:
    bytes("a", "no-such")
except LookupError:
    print("LookupError")
