# Two strings map code point to code point, and the last pair wins.
# level: language
# needs: builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
print(str.maketrans("aba", "xy\u20ac"))
