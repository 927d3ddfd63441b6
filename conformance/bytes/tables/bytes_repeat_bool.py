# `bytes * bool` repeats the left operand.
# level: language
# needs: bytes
# exercises: PyNumber_Multiply
# since: 3.9
for b in [True, False]:
    for a in [b"ab", b"b", b""]:
        print(a * b)
