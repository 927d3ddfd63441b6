# Two strings map code point to code point, and the last pair wins.
# level: language
# needs:
# exercises: unicode_maketrans_impl
# since:
print(str.maketrans("aba", "xy\u20ac"))
