# `bytes * int` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [5, -2, 0]:
    for a in [b"ab", b"b", b""]:
        print(a * b)
