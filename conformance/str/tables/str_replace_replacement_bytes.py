# `str.replace` raises TypeError for bytes as its replacement.
# level: language
# needs:
# exercises: unicode_replace_impl
# since:
try:
    print("abc".replace("b", "--".encode()))
except TypeError:
    print("TypeError")
