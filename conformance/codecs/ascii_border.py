# ASCII ends at 0x7f in both directions.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin UnicodeEncodeError, builtin ord
# exercises: unicode_encode_ucs1
# since: 3.9
print("\x7f".encode("ascii"), ord(b"\x7f".decode("ascii")))
try:
    "\x80".encode("ascii")
except UnicodeEncodeError:
    print("UnicodeEncodeError")
try:
    b"\x80".decode("ascii")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
