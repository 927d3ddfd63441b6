# `str.encode` raises TypeError for bytes as its encoding.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_encode_impl
# since: 3.9
try:
    print("a".encode("utf-16-be".encode()))
except TypeError:
    print("TypeError")
