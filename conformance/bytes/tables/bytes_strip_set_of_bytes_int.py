# `bytes.strip` raises TypeError for an int as its set of bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_strip_impl
# since: 3.9
try:
    print(b"cbabc".strip(98))
except TypeError:
    print("TypeError")
