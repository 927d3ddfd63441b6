# `bytes.replace` raises TypeError for a whole float as its count.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
try:
    print(b"aaa".replace(b"a", b"b", 2.0))
except TypeError:
    print("TypeError")
