# `bool * bytes` repeats the right operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [b"ab", b"b", b""]:
    for a in [True, False]:
        print(a * b)
