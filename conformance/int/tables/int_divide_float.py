# `int / float` divides without truncating, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, floats, builtin ZeroDivisionError
# exercises: PyNumber_TrueDivide
# since: 3.9
for b in [2.5, -2.0, 0.0]:
    for a in [5, -2, 0]:
        try:
            print(a / b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
