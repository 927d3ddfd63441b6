# `str.split` raises TypeError for bytes as its separator.
# level: language
# needs:
# exercises: unicode_split_impl
# since:
try:
    print("a-b c".split("-".encode()))
except TypeError:
    print("TypeError")
