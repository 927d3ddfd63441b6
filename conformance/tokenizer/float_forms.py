# A float needs digits on only one side of its point, or an exponent.
# level: language
# needs: floats
# exercises: parsenumber_raw
# since: 3.9
print(1., .5, 1e2, 1E+2, 1.e-1, .1e1, 0e0)
