# `bool % float` gives a remainder with the divisor's sign, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, floats, builtin ZeroDivisionError
# exercises: PyNumber_Remainder
# since: 3.9
for b in [2.5, -2.0, 0.0]:
    for a in [True, False]:
        try:
            print(a % b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
