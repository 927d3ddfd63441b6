# `str.rsplit` raises TypeError for bytes as its separator.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_rsplit_impl
# since: 3.9
try:
    print("a-b c".rsplit("-".encode()))
except TypeError:
    print("TypeError")
