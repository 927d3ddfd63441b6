# `bytes.replace` raises TypeError for None as its count.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"aaa".replace(b"a", b"b", None))
except TypeError:
    print("TypeError")
