# `bytes.rstrip` raises TypeError for an int as its set of bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_rstrip_impl
# since: 3.9
try:
    print(b"abcb".rstrip(98))
except TypeError:
    print("TypeError")
