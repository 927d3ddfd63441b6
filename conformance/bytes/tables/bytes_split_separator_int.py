# `bytes.split` raises TypeError for an int as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_split_impl
# since: 3.9
try:
    print(b"a--b".split(98))
except TypeError:
    print("TypeError")
