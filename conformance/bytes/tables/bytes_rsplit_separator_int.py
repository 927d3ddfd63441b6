# `bytes.rsplit` raises TypeError for an int as its separator.
# level: language
# needs:
# exercises: bytes_rsplit_impl
# since:
try:
    print(b"a---b".rsplit(98))
except TypeError:
    print("TypeError")
