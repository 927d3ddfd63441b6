# Rounding above the first digit gives zero or the next power.
# level: language
# needs:
# exercises: int___round___impl
# since:
print(round(499, -3), round(500, -3), round(501, -3), round(999, -30))
