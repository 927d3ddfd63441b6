# An encoding or an error handler goes only with text.
# level: language
# needs: keyword-arguments, exceptions, bytes, builtin TypeError, builtin bytes
# exercises: bytes_new_impl
# since: 3.9
try:
    bytes(b"a", "ascii")
except TypeError:
    print("TypeError")
try:
    bytes(encoding="ascii")
except TypeError:
    print("TypeError")
try:
    bytes(1, errors="strict")
except TypeError:
    print("TypeError")
