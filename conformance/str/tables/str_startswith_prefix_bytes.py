# `str.startswith` raises TypeError for bytes as its prefix.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since:
try:
    print("abc".startswith("ab".encode()))
except TypeError:
    print("TypeError")
