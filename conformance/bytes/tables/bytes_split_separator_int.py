# `bytes.split` raises TypeError for an int as its separator.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
try:
    print(b"a--b".split(98))
except TypeError:
    print("TypeError")
