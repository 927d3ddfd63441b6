# The third string maps to None, over any pair.
# level: language
# needs: builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
print(str.maketrans("ab", "xy", "bc"))
