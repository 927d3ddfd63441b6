# `bool // float` rounds the quotient down, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, floats, builtin ZeroDivisionError
# exercises: PyNumber_FloorDivide
# since: 3.9
for b in [2.5, -2.0, 0.0]:
    for a in [True, False]:
        try:
            print(a // b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
