# `str.index` raises TypeError for bytes as its pattern.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_index_impl
# since: 3.9
try:
    print("abc".index("bc".encode()))
except TypeError:
    print("TypeError")
