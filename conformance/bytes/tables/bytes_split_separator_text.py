# `bytes.split` raises TypeError for text as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_split_impl
# since: 3.9
try:
    print(b"a--b".split(b"--".decode()))
except TypeError:
    print("TypeError")
