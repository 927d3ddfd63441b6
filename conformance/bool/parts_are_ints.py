# The numeric parts of a bool are ints.
# level: language
# needs: builtin round
# exercises: long_long_getter
# since: 3.9
print(True.real, True.imag, True.numerator, True.conjugate(), True.as_integer_ratio(), round(True))
