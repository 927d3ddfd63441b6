# `bytes.replace` raises TypeError for text as its replacement.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"abc".replace(b"b", b"--".decode()))
except TypeError:
    print("TypeError")
