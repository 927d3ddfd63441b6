# `bool // bool` rounds the quotient down, though some values raise ZeroDivisionError.
# level: language
# needs:
# exercises: PyNumber_FloorDivide
# since:
for b in [True, False]:
    for a in [True, False]:
        try:
            print(a // b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
