# `str + str` concatenates in the type of the left operand.
# level: language
# needs:
# exercises: PyNumber_Add
# since: 3.9
for b in ["ab", "b", ""]:
    for a in ["ab", "b", ""]:
        print(a + b)
