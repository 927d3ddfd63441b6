# `float * b` is a TypeError when b is of type str, bytes, bytearray, list or tuple.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
a = 2.5
for b in ["ab", b"ab", bytearray(b"ab"), [1, 2], (1, 2)]:
    try:
        print(a * b)
    except TypeError:
        print("TypeError")
