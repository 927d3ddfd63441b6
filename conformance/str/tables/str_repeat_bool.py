# `str * bool` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since: 3.9
for b in [True, False]:
    for a in ["ab", "b", ""]:
        print(a * b)
