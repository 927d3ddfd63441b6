# Rounding to tens sends a tie to the even multiple.
# level: language
# needs: builtin round
# exercises: _PyLong_DivmodNear
# since: 3.9
print(round(15, -1), round(25, -1), round(-15, -1), round(-25, -1), round(26, -1), round(-24, -1))
