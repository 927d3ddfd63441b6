# `int.to_bytes` raises TypeError for None as its length.
# level: language
# needs:
# exercises: int_to_bytes_impl
# since:
try:
    print((1).to_bytes(None, "big"))
except TypeError:
    print("TypeError")
