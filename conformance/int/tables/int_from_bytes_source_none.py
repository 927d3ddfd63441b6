# `int.from_bytes` raises TypeError for None as its source.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
try:
    print(int.from_bytes(None, "big"))
except TypeError:
    print("TypeError")
