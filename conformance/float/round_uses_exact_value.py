# Rounding to places looks at the exact binary value.
# level: language
# needs: floats, builtin round
# exercises: double_round
# since: 3.9
print(round(2.675, 2), round(0.125, 2), round(0.375, 2), round(1.005, 2))
