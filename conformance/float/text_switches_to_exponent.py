# An exponent is used from 1e16 up and below 1e-4.
# level: language
# needs: floats
# exercises: format_float_short
# since: 3.9
print(9999999999999998.0, 1e16, 0.0001, 0.00001, 1.5e300)
