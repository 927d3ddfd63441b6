# `str.startswith` raises TypeError for bytes as its prefix.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_startswith_impl
# since: 3.9
try:
    print("abc".startswith("ab".encode()))
except TypeError:
    print("TypeError")
