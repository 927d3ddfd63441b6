# `bytes.replace` raises TypeError for text as its pattern.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
try:
    print(b"abc".replace(b"bc".decode(), b"-"))
except TypeError:
    print("TypeError")
