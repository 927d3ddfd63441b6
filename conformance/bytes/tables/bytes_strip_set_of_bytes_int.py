# `bytes.strip` raises TypeError for an int as its set of bytes.
# level: language
# needs:
# exercises: bytes_strip_impl
# since:
try:
    print(b"cbabc".strip(98))
except TypeError:
    print("TypeError")
