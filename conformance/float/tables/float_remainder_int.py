# `float % int` gives a remainder with the divisor's sign, though some values raise ZeroDivisionError.
# level: language
# needs:
# exercises: PyNumber_Remainder
# since:
for b in [5, -2, 0]:
    for a in [2.5, -2.0, 0.0]:
        try:
            print(a % b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
