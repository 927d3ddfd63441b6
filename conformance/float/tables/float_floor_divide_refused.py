# `float // b` is a TypeError when b is of type complex.
# level: language
# needs: exceptions, floats, complex, builtin TypeError
# exercises: PyNumber_FloorDivide
# since: 3.9
a = 2.5
for b in [1 + 1j]:
    try:
        print(a // b)
    except TypeError:
        print("TypeError")
