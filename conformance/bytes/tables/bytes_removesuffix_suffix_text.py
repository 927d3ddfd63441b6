# `bytes.removesuffix` raises TypeError for text as its suffix.
# level: language
# needs:
# exercises: bytes_removesuffix_impl
# since:
try:
    print(b"abc".removesuffix(b"bc".decode()))
except TypeError:
    print("TypeError")
