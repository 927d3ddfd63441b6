# Results below the normal range lose bits gradually.
# level: language
# needs: floats
# exercises: float_div
# since: 3.9
print(2.2250738585072014e-308 / 4, 5e-324 / 2, 1.5e-323 / 2, 5e-324 * 0.75)
