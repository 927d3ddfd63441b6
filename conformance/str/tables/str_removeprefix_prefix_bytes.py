# `str.removeprefix` raises TypeError for bytes as its prefix.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_removeprefix_impl
# since: 3.9
try:
    print("abc".removeprefix("ab".encode()))
except TypeError:
    print("TypeError")
