# `str.ljust` raises TypeError for bytes as its fill.
# level: language
# needs: exceptions, builtin TypeError
# exercises: convert_uc
# since: 3.9
try:
    print("a".ljust(3, "*".encode()))
except TypeError:
    print("TypeError")
