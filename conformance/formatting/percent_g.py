# %g drops zeros, and turns to an exponent at the precision.
# level: language
# needs: floats
# exercises: formatfloat
# since: 3.9
print("%g %g %g %g %G %.0g" % (100000, 1000000, 0.0001, 0.00001, 1e-10, 25))
