# Encoding and decoding errors are caught as UnicodeError and ValueError.
# level: language
# needs:
# exercises: make_encode_exception
# since:
try:
    "\xe9".encode("ascii")
except UnicodeError:
    print("UnicodeError")
try:
    b"\xe9".decode()
except ValueError:
    print("ValueError")
