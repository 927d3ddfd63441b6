# `bytes.replace` raises TypeError for a whole float as its count.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"aaa".replace(b"a", b"b", 2.0))
except TypeError:
    print("TypeError")
