# `int.to_bytes` raises TypeError for a whole float as its length.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: int_to_bytes_impl
# since: 3.9
try:
    print((1).to_bytes(2.0, "big"))
except TypeError:
    print("TypeError")
