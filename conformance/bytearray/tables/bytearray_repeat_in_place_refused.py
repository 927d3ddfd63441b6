# `bytearray *= b` is a TypeError when b is of type float.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
a = bytearray(b"ab")
for b in [2.5]:
    try:
        alias = a
        a *= b
        print(a, alias)
    except TypeError:
        print("TypeError")
