# `bool / bool` divides without truncating, though some values raise ZeroDivisionError.
# level: language
# needs: exceptions, builtin ZeroDivisionError
# exercises: PyNumber_TrueDivide
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        try:
            print(a / b)
        except ZeroDivisionError:
            print("ZeroDivisionError")
