# Arithmetic on bools gives ints.
# level: language
# needs:
# exercises: long_long
# since:
print(True + True, +True, -True, abs(False), True * True, True << False, True // True)
