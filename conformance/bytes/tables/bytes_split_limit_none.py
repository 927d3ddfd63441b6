# `bytes.split` raises TypeError for None as its limit.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_split_impl
# since: 3.9
try:
    print(b"a,b,c".split(b",", None))
except TypeError:
    print("TypeError")
