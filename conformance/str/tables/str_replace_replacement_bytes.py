# `str.replace` raises TypeError for bytes as its replacement.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_replace_impl
# since: 3.9
try:
    print("abc".replace("b", "--".encode()))
except TypeError:
    print("TypeError")
