# `str.split` raises TypeError for bytes as its separator.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_split_impl
# since: 3.9
try:
    print("a-b c".split("-".encode()))
except TypeError:
    print("TypeError")
