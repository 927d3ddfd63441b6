# `bytes.endswith` raises TypeError for a whole float as its end.
# level: language
# needs:
# exercises: bytes_endswith_impl
# since:
try:
    print(b"ab".endswith(b"a", 0, 1.0))
except TypeError:
    print("TypeError")
