# surrogatepass mends no other error, and no other encoding.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin UnicodeEncodeError
# exercises: _PyCodec_SurrogatePassUnicodeDecodeError
# since: 3.9
try:
    b"\xed\xa0".decode("utf-8", "surrogatepass")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
try:
    b"\xff\xff\xff".decode("utf-8", "surrogatepass")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
try:
    "\ud800".encode("latin-1", "surrogatepass")
except UnicodeEncodeError:
    print("UnicodeEncodeError")
