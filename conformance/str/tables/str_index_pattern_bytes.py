# `str.index` raises TypeError for bytes as its pattern.
# level: language
# needs:
# exercises: unicode_index_impl
# since:
try:
    print("abc".index("bc".encode()))
except TypeError:
    print("TypeError")
