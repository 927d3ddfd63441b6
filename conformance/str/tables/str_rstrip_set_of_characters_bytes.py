# `str.rstrip` raises TypeError for bytes as its set of characters.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_rstrip_impl
# since: 3.9
try:
    print("abcb".rstrip("bc".encode()))
except TypeError:
    print("TypeError")
