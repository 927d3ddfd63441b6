# `bytes.startswith` raises TypeError for an int as its prefix.
# level: language
# needs:
# exercises: bytes_startswith_impl
# since:
try:
    print(b"abc".startswith(98))
except TypeError:
    print("TypeError")
