# `bytes * int` repeats the left operand.
# level: language
# needs: bytes
# exercises: PyNumber_Multiply
# since: 3.9
for b in [5, -2, 0]:
    for a in [b"ab", b"b", b""]:
        print(a * b)
