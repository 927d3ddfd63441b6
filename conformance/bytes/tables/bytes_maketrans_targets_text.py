# `bytes.maketrans` raises TypeError for text as its targets.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin bytes
# exercises: bytes_maketrans_impl
# since: 3.9
try:
    print(bytes.maketrans(b"ab", b"xy".decode())[96:100])
except TypeError:
    print("TypeError")
