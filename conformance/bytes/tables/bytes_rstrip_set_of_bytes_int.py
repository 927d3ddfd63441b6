# `bytes.rstrip` raises TypeError for an int as its set of bytes.
# level: language
# needs:
# exercises: bytes_rstrip_impl
# since:
try:
    print(b"abcb".rstrip(98))
except TypeError:
    print("TypeError")
