# `bool * str` repeats the right operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since: 3.9
for b in ["ab", "b", ""]:
    for a in [True, False]:
        print(a * b)
