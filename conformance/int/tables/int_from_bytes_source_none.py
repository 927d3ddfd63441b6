# `int.from_bytes` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin int
# exercises: int_from_bytes_impl
# since: 3.9
try:
    print(int.from_bytes(None, "big"))
except TypeError:
    print("TypeError")
