# `complex / int` divides without truncating, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, complex, builtin ZeroDivisionError
# exercises: PyNumber_TrueDivide
# since: 3.9
for b in [5, -2, 0]:
    for a in [1 + 1j, 2 - 2j]:
        try:
            print(a / b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
