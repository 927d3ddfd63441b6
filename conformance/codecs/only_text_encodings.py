# encode and decode refuse codecs that are not between text and bytes.
# level: language
# needs: exceptions, bytes, builtin LookupError
# exercises: _PyCodec_LookupTextEncoding
# since: 3.9
try:
    "a".encode("rot13")
except LookupError:
    print("LookupError")
try:
    b"61".decode("hex")
except LookupError:
    print("LookupError")
