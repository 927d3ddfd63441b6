# Rounding a large float to places leaves it unchanged.
# level: language
# needs: floats, builtin round
# exercises: double_round
# since: 3.9
print(round(1e22, 2), round(2.0**53 + 2, 1), round(5e15 + 1, -1), round(1e308, -308))
