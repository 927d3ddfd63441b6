# `int.to_bytes` raises TypeError for a whole float as its length.
# level: language
# needs:
# exercises: int_to_bytes_impl
# since:
try:
    print((1).to_bytes(2.0, "big"))
except TypeError:
    print("TypeError")
