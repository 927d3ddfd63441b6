# Negative places round to the left of the point.
# level: language
# needs:
# exercises: double_round
# since:
print(round(150.0, -2), round(250.0, -2), round(250.1, -2), round(-49.0, -2))
