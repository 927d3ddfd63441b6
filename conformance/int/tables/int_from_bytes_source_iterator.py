# `int.from_bytes` accepts an iterator as its source.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
print(int.from_bytes(iter([1, 2]), "big"))
