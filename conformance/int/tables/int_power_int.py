# `int ** int` raises to a power, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, builtin ZeroDivisionError
# exercises: PyNumber_Power
# since: 3.9
for b in [5, -2, 0]:
    for a in [5, -2, 0]:
        try:
            print(a ** b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
