# Rounding to places looks at the exact binary value.
# level: language
# needs:
# exercises: double_round
# since:
print(round(2.675, 2), round(0.125, 2), round(0.375, 2), round(1.005, 2))
