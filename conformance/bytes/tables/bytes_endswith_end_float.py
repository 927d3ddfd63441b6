# `bytes.endswith` raises TypeError for a whole float as its end.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: bytes_endswith_impl
# since: 3.9
try:
    print(b"ab".endswith(b"a", 0, 1.0))
except TypeError:
    print("TypeError")
