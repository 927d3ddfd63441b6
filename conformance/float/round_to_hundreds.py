# Negative places round to the left of the point.
# level: language
# needs: floats, builtin round
# exercises: double_round
# since: 3.9
print(round(150.0, -2), round(250.0, -2), round(250.1, -2), round(-49.0, -2))
