# `str.maketrans` raises TypeError for bytes as its targets.
# level: language
# needs:
# exercises: unicode_maketrans_impl
# since:
try:
    print(str.maketrans("ab", "xy".encode()))
except TypeError:
    print("TypeError")
