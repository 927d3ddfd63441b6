# `bytes.maketrans` raises TypeError for an int as its targets.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin bytes
# exercises: bytes_maketrans_impl
# since: 3.9
try:
    print(bytes.maketrans(b"ab", 98)[96:100])
except TypeError:
    print("TypeError")
