# The numeric parts of a bool are ints.
# level: language
# needs:
# exercises: long_long_getter
# since:
print(True.real, True.imag, True.numerator, True.conjugate(), True.as_integer_ratio(), round(True))
