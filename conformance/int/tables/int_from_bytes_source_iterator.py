# `int.from_bytes` accepts an iterator as its source.
# level: language
# needs: builtin int, builtin iter
# exercises: int_from_bytes_impl
# since: 3.9
print(int.from_bytes(iter([1, 2]), "big"))
