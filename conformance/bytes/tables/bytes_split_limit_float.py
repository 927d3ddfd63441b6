# `bytes.split` raises TypeError for a whole float as its limit.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
try:
    print(b"a,b,c".split(b",", 1.0))
except TypeError:
    print("TypeError")
