# `str.rstrip` raises TypeError for bytes as its set of characters.
# level: language
# needs:
# exercises: unicode_rstrip_impl
# since:
try:
    print("abcb".rstrip("bc".encode()))
except TypeError:
    print("TypeError")
