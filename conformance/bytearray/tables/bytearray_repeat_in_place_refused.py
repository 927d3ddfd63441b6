# `bytearray *= b` is a TypeError when b is of type float.
# level: language
# needs:
# exercises: PyNumber_InPlaceMultiply
# since:
a = bytearray(b"ab")
for b in [2.5]:
    try:
        alias = a
        a *= b
        print(a, alias)
    except TypeError:
        print("TypeError")
