# `int.to_bytes` raises TypeError for None as its length.
# level: language
# needs: exceptions, builtin TypeError
# exercises: int_to_bytes_impl
# since: 3.9
try:
    print((1).to_bytes(None, "big"))
except TypeError:
    print("TypeError")
