# `bytes.maketrans` raises TypeError for text as its targets.
# level: language
# needs:
# exercises: bytes_maketrans_impl
# since:
try:
    print(bytes.maketrans(b"ab", b"xy".decode())[96:100])
except TypeError:
    print("TypeError")
