# Encoding and decoding errors are caught as UnicodeError and ValueError.
# level: language
# needs: exceptions, bytes, builtin UnicodeError, builtin ValueError
# exercises: make_encode_exception
# since: 3.9
try:
    "\xe9".encode("ascii")
except UnicodeError:
    print("UnicodeError")
try:
    b"\xe9".decode()
except ValueError:
    print("ValueError")
