# `bytes.replace` raises TypeError for text as its pattern.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"abc".replace(b"bc".decode(), b"-"))
except TypeError:
    print("TypeError")
