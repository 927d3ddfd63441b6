# `bytes.translate` raises TypeError for an int as its deletions.
# level: language
# needs:
# exercises: bytes_translate_impl
# since:
try:
    print(b"abc".translate(None, 98))
except TypeError:
    print("TypeError")
