# `bytes.replace` raises TypeError for None as its count.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
try:
    print(b"aaa".replace(b"a", b"b", None))
except TypeError:
    print("TypeError")
