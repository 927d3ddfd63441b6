# `str.replace` raises TypeError for bytes as its pattern.
# level: language
# needs:
# exercises: unicode_replace_impl
# since:
try:
    print("abc".replace("bc".encode(), "-"))
except TypeError:
    print("TypeError")
