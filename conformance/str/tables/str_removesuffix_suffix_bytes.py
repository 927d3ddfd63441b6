# `str.removesuffix` raises TypeError for bytes as its suffix.
# level: language
# needs:
# exercises: unicode_removesuffix_impl
# since:
try:
    print("abc".removesuffix("bc".encode()))
except TypeError:
    print("TypeError")
