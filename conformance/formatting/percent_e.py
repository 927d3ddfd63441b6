# %e has an exponent of at least two digits.
# level: language
# needs: floats
# exercises: formatfloat
# since: 3.9
print("%e %.0E %.2e %e" % (1234.5, 15, 1e-100, 0))
