# `str.replace` raises TypeError for bytes as its pattern.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_replace_impl
# since: 3.9
try:
    print("abc".replace("bc".encode(), "-"))
except TypeError:
    print("TypeError")
