# `bytes.rsplit` raises TypeError for text as its separator.
# level: language
# needs:
# exercises: bytes_rsplit_impl
# since:
try:
    print(b"a---b".rsplit(b"--".decode()))
except TypeError:
    print("TypeError")
