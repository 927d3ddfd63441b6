# `bytes.replace` raises TypeError for an int as its replacement.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"abc".replace(b"b", 98))
except TypeError:
    print("TypeError")
