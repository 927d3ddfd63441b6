# `bytes.removesuffix` raises TypeError for text as its suffix.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_removesuffix_impl
# since: 3.9
try:
    print(b"abc".removesuffix(b"bc".decode()))
except TypeError:
    print("TypeError")
