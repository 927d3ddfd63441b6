# `bytes.split` raises TypeError for None as its limit.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
try:
    print(b"a,b,c".split(b",", None))
except TypeError:
    print("TypeError")
