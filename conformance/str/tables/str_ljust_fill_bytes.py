# `str.ljust` raises TypeError for bytes as its fill.
# level: language
# needs:
# exercises: convert_uc
# since:
try:
    print("a".ljust(3, "*".encode()))
except TypeError:
    print("TypeError")
