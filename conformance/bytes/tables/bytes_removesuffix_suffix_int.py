# `bytes.removesuffix` raises TypeError for an int as its suffix.
# level: language
# needs:
# exercises: bytes_removesuffix_impl
# since:
try:
    print(b"abc".removesuffix(98))
except TypeError:
    print("TypeError")
