# `str.rpartition` raises TypeError for bytes as its separator.
# level: language
# needs:
# exercises: unicode_rpartition
# since:
try:
    print("a-b-c".rpartition("-".encode()))
except TypeError:
    print("TypeError")
