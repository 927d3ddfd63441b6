# `bytearray * b` is a TypeError when b is of type float or list.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: PyNumber_Multiply
# since: 3.9
a = bytearray(b"ab")
for b in [2.5, [1, 2]]:
    try:
        print(a * b)
    except TypeError:
        print("TypeError")
