# `bytes.rsplit` raises TypeError for text as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_rsplit_impl
# since: 3.9
try:
    print(b"a---b".rsplit(b"--".decode()))
except TypeError:
    print("TypeError")
