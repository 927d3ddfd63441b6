# An unknown encoding is a LookupError.
# level: language
# needs:
# exercises: _PyCodec_Lookup
# since:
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
