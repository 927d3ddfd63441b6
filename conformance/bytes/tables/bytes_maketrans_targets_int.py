# `bytes.maketrans` raises TypeError for an int as its targets.
# level: language
# needs:
# exercises: bytes_maketrans_impl
# since:
try:
    print(bytes.maketrans(b"ab", 98)[96:100])
except TypeError:
    print("TypeError")
