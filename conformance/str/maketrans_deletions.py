# The third string maps to None, over any pair.
# level: language
# needs:
# exercises: unicode_maketrans_impl
# since:
print(str.maketrans("ab", "xy", "bc"))
