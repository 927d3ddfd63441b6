# `bytes.rsplit` raises TypeError for an int as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_rsplit_impl
# since: 3.9
try:
    print(b"a---b".rsplit(98))
except TypeError:
    print("TypeError")
