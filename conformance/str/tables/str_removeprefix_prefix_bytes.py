# `str.removeprefix` raises TypeError for bytes as its prefix.
# level: language
# needs:
# exercises: unicode_removeprefix_impl
# since:
try:
    print("abc".removeprefix("ab".encode()))
except TypeError:
    print("TypeError")
