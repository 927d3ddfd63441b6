# The byte order is exactly "big" or "little".
# level: language
# needs:
# exercises: int_to_bytes_impl
# since:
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
