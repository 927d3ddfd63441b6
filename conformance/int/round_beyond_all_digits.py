# Rounding above the first digit gives zero or the next power.
# level: language
# needs: builtin round
# exercises: int___round___impl
# since: 3.9
print(round(499, -3), round(500, -3), round(501, -3), round(999, -30))
