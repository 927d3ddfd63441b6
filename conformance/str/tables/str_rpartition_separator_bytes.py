# `str.rpartition` raises TypeError for bytes as its separator.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_rpartition
# since: 3.9
try:
    print("a-b-c".rpartition("-".encode()))
except TypeError:
    print("TypeError")
