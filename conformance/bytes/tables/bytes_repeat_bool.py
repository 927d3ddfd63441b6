# `bytes * bool` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [True, False]:
    for a in [b"ab", b"b", b""]:
        print(a * b)
