# `str.endswith` raises TypeError for bytes as its suffix.
# level: language
# needs:
# exercises: unicode_endswith_impl
# since:
try:
    print("abc".endswith("bc".encode()))
except TypeError:
    print("TypeError")
