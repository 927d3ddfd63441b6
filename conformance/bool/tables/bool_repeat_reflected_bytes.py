# `bool * bytes` repeats the right operand.
# level: language
# needs: bytes
# exercises: PyNumber_Multiply
# since: 3.9
for b in [b"ab", b"b", b""]:
    for a in [True, False]:
        print(a * b)
