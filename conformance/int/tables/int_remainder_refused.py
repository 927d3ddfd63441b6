# `int % b` is a TypeError when b is of type complex.
# level: language
# needs: exceptions, complex, builtin TypeError
# exercises: PyNumber_Remainder
# since: 3.9
a = 5
for b in [1 + 1j]:
    try:
        print(a % b)
    except TypeError:
        print("TypeError")
