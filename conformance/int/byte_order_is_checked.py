# The byte order is exactly "big" or "little".
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin int
# exercises: int_to_bytes_impl
# since: 3.9
try:
    (1).to_bytes(1, "Big")
except ValueError:
    print("ValueError")
try:
    int.from_bytes(b"", "middle")
except ValueError:
    print("ValueError")
try:
    (1).to_bytes(1, b"big")
except TypeError:
    print("TypeError")
