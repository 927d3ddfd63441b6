# `int.from_bytes` raises TypeError for bytes as its byte order.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin int
# exercises: int_from_bytes_impl
# since: 3.9
try:
    print(int.from_bytes(b"ab", "little".encode()))
except TypeError:
    print("TypeError")
