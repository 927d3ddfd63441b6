# `complex / bool` divides without truncating, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, complex, builtin ZeroDivisionError
# exercises: PyNumber_TrueDivide
# since: 3.9
for b in [True, False]:
    for a in [1 + 1j, 2 - 2j]:
        try:
            print(a / b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
