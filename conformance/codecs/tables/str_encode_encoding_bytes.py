# `str.encode` raises TypeError for bytes as its encoding.
# level: language
# needs:
# exercises: unicode_encode_impl
# since:
try:
    print("a".encode("utf-16-be".encode()))
except TypeError:
    print("TypeError")
