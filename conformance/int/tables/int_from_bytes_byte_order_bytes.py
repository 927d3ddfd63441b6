# `int.from_bytes` raises TypeError for bytes as its byte order.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
try:
    print(int.from_bytes(b"ab", "little".encode()))
except TypeError:
    print("TypeError")
