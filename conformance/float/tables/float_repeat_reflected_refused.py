# `float * b` is a TypeError when b is of type str, bytes, bytearray, list or tuple.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: PyNumber_Multiply
# since: 3.9
a = 2.5
for b in ["ab", b"ab", bytearray(b"ab"), [1, 2], (1, 2)]:
    try:
        print(a * b)
    except TypeError:
        print("TypeError")
