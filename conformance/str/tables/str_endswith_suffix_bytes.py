# `str.endswith` raises TypeError for bytes as its suffix.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_endswith_impl
# since: 3.9
try:
    print("abc".endswith("bc".encode()))
except TypeError:
    print("TypeError")
