# `bytes.split` raises TypeError for text as its separator.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
try:
    print(b"a--b".split(b"--".decode()))
except TypeError:
    print("TypeError")
