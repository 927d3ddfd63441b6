# `str.maketrans` raises TypeError for bytes as its targets.
# level: language
# needs: exceptions, builtin TypeError, builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
try:
    print(str.maketrans("ab", "xy".encode()))
except TypeError:
    print("TypeError")
