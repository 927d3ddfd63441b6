# `bytes.translate` raises TypeError for text as its deletions.
# level: language
# needs:
# exercises: bytes_translate_impl
# since:
try:
    print(b"abc".translate(None, b"ca".decode()))
except TypeError:
    print("TypeError")
