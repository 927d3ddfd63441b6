# Comparisons and not give the very objects True and False.
# level: language
# needs:
# exercises: IS_OP
# since: 3.9
print((1 < 2) is True, (not 1) is False, ([] == []) is True, ("a" in "b") is False)
