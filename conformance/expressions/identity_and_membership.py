# `is`, `in` and their negations.
# level: language
# needs:
# exercises: IS_OP, CONTAINS_OP
# since:
a, nan = [], float("nan")
print(a is a, a is not [], 1 in [1], 1 not in (), nan in [nan], nan == nan, "b" in "abc")
