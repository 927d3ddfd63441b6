# Arithmetic on bools gives ints.
# level: language
# needs: builtin abs
# exercises: long_long
# since: 3.9
print(True + True, +True, -True, abs(False), True * True, True << False, True // True)
