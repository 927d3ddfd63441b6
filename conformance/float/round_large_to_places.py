# Rounding a large float to places leaves it unchanged.
# level: language
# needs:
# exercises: double_round
# since:
print(round(1e22, 2), round(2.0**53 + 2, 1), round(5e15 + 1, -1), round(1e308, -308))
