# `int * bytes` repeats the right operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [b"ab", b"b", b""]:
    for a in [5, -2, 0]:
        print(a * b)
