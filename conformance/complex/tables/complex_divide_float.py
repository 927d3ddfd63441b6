# `complex / float` divides without truncating, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, floats, complex, builtin ZeroDivisionError
# exercises: PyNumber_TrueDivide
# since: 3.9
for b in [2.5, -2.0, 0.0]:
    for a in [1 + 1j, 2 - 2j]:
        try:
            print(a / b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
