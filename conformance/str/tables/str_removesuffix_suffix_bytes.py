# `str.removesuffix` raises TypeError for bytes as its suffix.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_removesuffix_impl
# since: 3.9
try:
    print("abc".removesuffix("bc".encode()))
except TypeError:
    print("TypeError")
